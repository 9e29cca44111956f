# Armour and the shield. A piece's Armor Class follows from its set's `base`, and `stats` and
# `abilities` come with wearing all of the set's `pieces`.
tactics:
  sets:
    leather:
      title: Brawler
      base: 2
      stats: {physical-damage: 2}
      abilities:
        streak: {percent: 30, max-level: 3}
    chainmail: {title: Rogue, base: 3, stats: {speed: 1, attack-cost: -1, slashing-damage: 2}}
    iron: {title: Guard, base: 4, stats: {armor-class: 2, steady: true, cleaving-damage: 2}}
    gold: {title: Gambler, base: 3, stats: {luck: 3, special-damage: 2}, abilities: {earn: 1}}
    diamond: {title: Knight, base: 6, stats: {armor-class: 3, attack: 1, blunt-damage: 2}}
    netherite:
      title: Juggernaut
      base: 7
      stats:
        armor-class: 4
        attack: 2
        fire-protection-percent: 100
        slashing-damage: 1
        cleaving-damage: 1
        blunt-damage: 1
        water-damage: 1
        special-damage: 1
        pet-damage: 1
        ranged-damage: 1
        physical-damage: 1
    turtle: {title: Aquatic, base: 4, pieces: 1, stats: {swims: true, regen: 1, water-range: 1, water-damage: 3}}
    copper:
      title: Marksman
      base: 4
      stats: {ranged-damage: 2}
      abilities:
        ricochet: {does: splash, percent: 75, chance: 65, when: ranged, area: chain, radius: 2, count: 1, others: true}

  items:
    shield: {class: shield, durability: 336, stats: {armor-class: 1, block-percent: 25}}
    turtle_helmet: {class: helmet, set: turtle, aliases: [turtle_shell]}
    leather_helmet: {class: helmet, set: leather}
    leather_chestplate: {class: chestplate, set: leather}
    leather_leggings: {class: leggings, set: leather}
    leather_boots: {class: boots, set: leather, stats: {snowshoes: true}}
    chainmail_helmet: {class: helmet, set: chainmail}
    chainmail_chestplate: {class: chestplate, set: chainmail}
    chainmail_leggings: {class: leggings, set: chainmail}
    chainmail_boots: {class: boots, set: chainmail}
    iron_helmet: {class: helmet, set: iron}
    iron_chestplate: {class: chestplate, set: iron}
    iron_leggings: {class: leggings, set: iron}
    iron_boots: {class: boots, set: iron}
    golden_helmet: {class: helmet, set: gold}
    golden_chestplate: {class: chestplate, set: gold}
    golden_leggings: {class: leggings, set: gold}
    golden_boots: {class: boots, set: gold}
    copper_helmet: {class: helmet, set: copper}
    copper_chestplate: {class: chestplate, set: copper}
    copper_leggings: {class: leggings, set: copper}
    copper_boots: {class: boots, set: copper}
    diamond_helmet: {class: helmet, set: diamond}
    diamond_chestplate: {class: chestplate, set: diamond}
    diamond_leggings: {class: leggings, set: diamond}
    diamond_boots: {class: boots, set: diamond}
    netherite_helmet: {class: helmet, set: netherite}
    netherite_chestplate: {class: chestplate, set: netherite}
    netherite_leggings: {class: leggings, set: netherite}
    netherite_boots: {class: boots, set: netherite}
