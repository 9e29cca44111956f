# A hero and a wolf against a mixed band, for `make tuned`.
rules: tactics
arena: forge
fighters:
  - name: hero
    bot: EASY
    hand: diamond_sword
    offhand: shield
    armor: [iron_helmet, iron_chestplate, leather_leggings]
    inventory: [crossbow, {item: arrow, count: 8}, {item: bread, count: 3}, golden_apple, tnt]
  - {name: wolf, kind: wolf, team: hero}
  - {name: zombie, kind: zombie, team: raiders, at: [9, 4], health: 30}
  - {name: stray, kind: stray, at: [8, 1], health: 24}
  - {name: spider, kind: cave_spider, at: [8, 8], health: 24}
  - {name: pillager, kind: pillager, health: 22}
  - {name: enderman, kind: enderman, health: 25}
