# A boss, whose marked attacks the look-ahead hero steps out of.
rules: tactics
arena: forge
fighters:
  - name: hero
    bot: EXPERT
    hand: {item: diamond_sword, enchantments: {sharpness: 2}}
    offhand: shield
    armor: [iron_helmet, iron_chestplate, iron_leggings, iron_boots]
    inventory: [iron_axe, iron_pickaxe, {item: golden_apple, count: 2}, fire_resistance_potion]
  - {name: foreman, kind: slag_foreman, at: [9, 4], health: 220, stats: {attack: 8}}
  - {name: blaze, kind: blaze, at: [8, 1], health: 40}
  - {name: piglin, kind: piglin, at: [8, 8], health: 30}
