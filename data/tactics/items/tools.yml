# Horns, and things to throw, put down or work with. One with a target reaches 4 tiles, unless
# `range` says otherwise.
tactics:
  items:
    ponder_goat_horn:
      <<: &horn {class: horn, reusable: true, special: true}
      aliases: [ponder_horn, ponder]
      ap: 1
      abilities: {fortified: {turns: 3, max-level: 4}}
    sing_goat_horn:
      <<: *horn
      aliases: [sing_horn, sing]
      ap: 1
      abilities: {regeneration: {turns: 3, max-level: 4}}
    seek_goat_horn:
      <<: *horn
      aliases: [seek_horn, seek]
      ap: 2
      abilities: {strength: {turns: 3, max-level: 4}}
    feel_goat_horn:
      <<: *horn
      aliases: [feel_horn, feel]
      ap: 1
      abilities: {speed: {turns: 3, max-level: 4}}
    admire_goat_horn:
      <<: *horn
      aliases: [admire_horn, admire]
      ap: 2
      abilities: {weakness: {turns: 2, area: board}}
    call_goat_horn:
      <<: *horn
      aliases: [call_horn, call]
      ap: 2
      abilities: {slowness: {turns: 2, area: board}}
    yearn_goat_horn:
      <<: *horn
      aliases: [yearn_horn, yearn]
      ap: 3
      abilities: {poison: {turns: 3, area: board}}
    dream_goat_horn:
      <<: *horn
      aliases: [dream_horn, dream]
      ap: 2
      abilities: {fire_resistance: {turns: 4, max-level: 4}}

    snowball: {class: throwable, target: enemy, abilities: {push: 1}}
    egg: {class: throwable, target: enemy, abilities: {damage: 1}}
    ender_pearl: {class: throwable, target: tile, abilities: {teleport: true, wound: {amount: 2, area: self}}}
    fire_charge: {class: throwable, target: enemy, abilities: {damage: {amount: 4, fire: true}, burning: 3}}
    wind_charge: {class: throwable, target: enemy, abilities: {damage: 1, push: 3}}
    tnt:
      class: throwable
      target: tile
      abilities:
        light: true
        explode: {by-distance: [8, 5, 3], to-owner: [6, 4, 2]}
    cobweb: {class: throwable, target: enemy, abilities: {stun: 1}}
    anvil: {class: throwable, target: enemy, abilities: {damage: 5}}
    powder_snow_bucket: {class: throwable, target: enemy, abilities: {damage: 1, stun: 1}, aliases: [powder_snow]}

    bell: {class: utility, ap: 2, abilities: {stun: {area: near-self, radius: 2}}}
    jukebox: {class: utility, ap: 2, abilities: {inspired: {area: board, side: friends}}}
    milk_bucket: {class: utility, abilities: {cleanse: true}, aliases: [milk]}
    totem_of_undying:
      class: utility
      saves-life: true
      aliases: [totem]
      abilities: {restore: 100, regeneration: true, absorption: {level: 2}}
    fishing_rod: {class: utility, ap: 3, target: tile, range: 1, durability: 64, abilities: {fish: fishing}}
    flint_and_steel:
      class: utility
      target: enemy
      range: 1
      durability: 64
      abilities: {damage: {amount: 2, fire: true}, burning: 3}
    lava_bucket: {class: utility, target: tile, abilities: {place: lava}}
    water_bucket: {class: utility, target: tile, abilities: {place: water}}
    honey_block: {class: utility, target: tile, abilities: {place: honey}}
    campfire: {class: utility, target: spot, abilities: {place: campfire}}
    scaffolding: {class: utility, target: spot, abilities: {place: scaffolding}}
    banner: {class: utility, target: spot, special: true, dyed: true, abilities: {place: banner}}
    iron_golem_spawn_egg: {class: utility, target: tile, range: 2, abilities: {summon: iron_golem}}
    snow_golem_spawn_egg: {class: utility, target: tile, range: 2, abilities: {summon: snow_golem}}

    wooden_pickaxe: &pickaxe {class: utility, target: tile, range: 1, durability: 59, abilities: {clear: breakable}}
    stone_pickaxe: {<<: *pickaxe, durability: 131}
    iron_pickaxe: {<<: *pickaxe, durability: 250, aliases: [pickaxe]}
    golden_pickaxe: {<<: *pickaxe, durability: 32}
    diamond_pickaxe: {<<: *pickaxe, durability: 1561}
    netherite_pickaxe: {<<: *pickaxe, durability: 2031}
