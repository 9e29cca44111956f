# Alex puts a crystal on obsidian and punches it. Steve stands level with it, two blocks off and in
# plain sight, and takes 65.17. The obsidian hides Alex's legs, so Alex takes less.
rules: pvp
blocks:
  - {at: [0, 0, 0], block: obsidian}
  - {at: [2, 0, 0], block: obsidian}
fighters:
  - {name: alex, at: [-1.5, 0, 0.5], health: 500, hand: end_crystal}
  - {name: steve, at: [2.5, 1, 0.5], health: 500}
script:
  - alex use on 0 0 0
  - wait 2
  - alex attack end_crystal
