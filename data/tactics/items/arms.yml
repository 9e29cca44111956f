# Weapons. An attack costs 2 AP and reaches 1 tile, unless `ap` and `range` say otherwise.
# The fist must be the first of all items, so this file comes first by name.
tactics:
  items:
    fist: {class: weapon, type: physical, attack: 1, ap: 1, aliases: [fists, hand, nothing]}

    wooden_sword: {class: sword, type: slashing, attack: 3, ap: 1, durability: 59}
    stone_sword: {class: sword, type: slashing, attack: 4, ap: 1, durability: 131}
    golden_sword: {class: sword, type: slashing, attack: 9, ap: 1, durability: 32}
    iron_sword:
      class: sword
      type: slashing
      attack: 6
      ap: 1
      durability: 250
      abilities:
        sweep: &sweep {does: splash, percent: 50, area: beside, count: 1, others: true}
    diamond_sword:
      class: sword
      type: slashing
      attack: 8
      ap: 1
      durability: 1561
      stats: {critical-percent: 30}
      abilities:
        sweep: *sweep
    netherite_sword:
      class: sword
      type: slashing
      attack: 10
      ap: 1
      durability: 2031
      abilities:
        sweep: *sweep
        execute: {threshold: 30, percent: 300}

    wooden_axe: {class: axe, type: cleaving, attack: 4, durability: 59, abilities: {stun: 1}}
    stone_axe: {class: axe, type: cleaving, attack: 6, durability: 131, abilities: {stun: 1}}
    iron_axe: {class: axe, type: cleaving, attack: 8, durability: 250, abilities: {stun: 1}}
    golden_axe: {class: axe, type: cleaving, attack: 11, durability: 32, abilities: {stun: 1}}
    diamond_axe: {class: axe, type: cleaving, attack: 10, durability: 1561, abilities: {stun: 1}}
    netherite_axe: {class: axe, type: cleaving, attack: 12, durability: 2031, abilities: {stun: 1}}

    bow: {class: bow, type: ranged, attack: 7, ap: 1, range: 3, reach: shot, ammo: arrow, durability: 384}
    arrow: {class: ammo, aliases: [arrows]}
    crossbow:
      class: crossbow
      type: ranged
      attack: 10
      range: 16
      reach: rook
      durability: 465
      abilities:
        pierce: {does: splash, percent: 50, area: line, radius: 16, count: 1, others: true}
    trident: {class: trident, type: water, attack: 8, ap: 1, throw-ap: 2, throw-range: 5, durability: 250}
    mace:
      class: mace
      type: blunt
      attack: 15
      durability: 500
      abilities:
        slam: {does: splash, percent: 50, area: around-target, others: true}
        push: {distance: 1, area: around-target}
        debris: {does: place, tile: debris, area: around-target, radius: 2, count: 3}

    stick: {class: weapon, type: blunt, attack: 2, ap: 1}
    bamboo: {class: weapon, type: blunt, attack: 4, ap: 1}
    blaze_rod: {class: weapon, type: blunt, attack: 8, ap: 1, stats: {fiery: true}, abilities: {burning: 3}}
    breeze_rod: {class: weapon, type: blunt, attack: 8, ap: 1, abilities: {push: 1}}

    tube_coral: {class: weapon, type: water, attack: 3, ap: 1, abilities: {soaked: 1}}
    brain_coral: {class: weapon, type: water, attack: 5, ap: 1, abilities: {confusion: {chance: 40}}}
    bubble_coral: {class: weapon, type: water, attack: 3, ap: 1, abilities: {push: 1}}
    fire_coral: {class: weapon, type: water, attack: 7, ap: 1, abilities: {bonus: {amount: 3, against: burning}}}
    horn_coral: {class: weapon, type: water, attack: 6, ap: 1, stats: {armor-penetration: 3}}
    dead_coral:
      class: weapon
      type: water
      attack: 2
      ap: 1
      abilities: {weakness: 1}
      aliases: [dead_tube_coral, dead_brain_coral, dead_bubble_coral, dead_fire_coral, dead_horn_coral]
    coral_fan:
      class: weapon
      type: water
      attack: 1
      ap: 1
      abilities:
        splash: {percent: 100, area: around-target, others: true}
      aliases:
        [tube_coral_fan, brain_coral_fan, bubble_coral_fan, fire_coral_fan, horn_coral_fan,
         dead_tube_coral_fan, dead_brain_coral_fan, dead_bubble_coral_fan, dead_fire_coral_fan, dead_horn_coral_fan]

    wooden_hoe: {class: weapon, type: special, attack: 1, ap: 1, durability: 59}
    stone_hoe: {class: weapon, type: special, attack: 1, ap: 1, durability: 131}
    iron_hoe: {class: weapon, type: special, attack: 2, ap: 1, durability: 250}
    golden_hoe: {class: weapon, type: special, attack: 2, ap: 1, durability: 32}
    diamond_hoe: {class: weapon, type: special, attack: 3, ap: 1, durability: 1561}
    netherite_hoe: {class: weapon, type: special, attack: 3, ap: 1, durability: 2031}

    wooden_shovel: {class: weapon, type: pet, attack: 2, ap: 1, durability: 59}
    stone_shovel: {class: weapon, type: pet, attack: 3, ap: 1, durability: 131}
    iron_shovel: {class: weapon, type: pet, attack: 4, ap: 1, durability: 250}
    golden_shovel: {class: weapon, type: pet, attack: 3, ap: 1, durability: 32}
    diamond_shovel: {class: weapon, type: pet, attack: 5, ap: 1, durability: 1561}
    netherite_shovel: {class: weapon, type: pet, attack: 6, ap: 1, durability: 2031}
