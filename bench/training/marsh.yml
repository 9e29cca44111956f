# An archer among pools and tall grass, for `make tuned`.
rules: tactics
arena:
  rows:
    - ". . ; . . . . ~ ~ . . ."
    - ". . ; ; . # . ~ . . ; ."
    - ". . . . . . . ; ; . ; ."
    - ". # . ~ ~ . . ; . . . ."
    - ". . . ~ = ~ . . . # . ."
    - ". . . . ~ ~ . . ~ . . ."
    - "; . . . . ; ; ~ ~ . . ;"
    - "; ; . # . ; . . ~ . . ."
fighters:
  - name: hero
    bot: EASY
    hand: bow
    armor: [chainmail_helmet, iron_chestplate, iron_leggings]
    inventory: [stone_sword, {item: arrow, count: 10}, {item: baked_potato, count: 3}, splash_harming_potion]
  - {name: wolf, kind: wolf, team: hero}
  - {name: zombie, kind: zombie, team: swarm, at: [8, 2], health: 24}
  - {name: slime, kind: slime, at: [8, 6]}
  - {name: archer, kind: skeleton, at: [10, 1], health: 16}
  - {name: spider, kind: spider, at: [10, 4], health: 22}
  - {name: vindicator, kind: vindicator, at: [11, 3], health: 18}
