# Walls, posts and ledges, for `make tuned` to fight every mode among.
rules: pvp
mode: SWORD
arena: ring
blocks:
  - {at: [-3, 0, 1], to: [2, 2, 1], block: stone_bricks}
  - {at: [5, 0, -4], to: [5, 0, 3], block: cobblestone}
  - {at: [-7, 0, -3], to: [-6, 3, -2], block: sandstone}
  - {at: [-2, 0, -3], to: [0, 0, -2], block: stone_slab}
  - {at: [-11, 0, 5], to: [-6, 0, 10], block: spruce_planks}
  - {at: [-5, 0, 5], to: [-5, 0, 10], block: 'spruce_stairs[facing=west]'}
  - {at: [8, 0, 7], to: [8, 4, 7], block: spruce_log}
  - {at: [7, -1, -10], to: [10, -1, -7], block: air}
fighters:
  - {name: first, bot: EXPERT}
  - {name: second, bot: 0.6}
