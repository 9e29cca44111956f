# Two cuts at a guard who stands still.
# The first is aimed at the head: 12, less 4 for the kettle hat and 2 for the hood, is 6.
# The second is aimed low, between the legs. That cell is empty, so a part beside it takes half.
rules: duel
content:
  weapons:
    falchion: {size: 12, weight: 8, reach: sword, damage: {chop: 12}}
  armor:
    hood: {covers: [head], layer: inner, defense: 2}
    kettle_hat: {covers: [head], layer: outer, defense: {chop: 4, crush: 1}}
fighters:
  - {name: raider, at: [0, 0, 0], hand: falchion}
  - {name: guard, at: [3, 0, 0], armor: [hood, kettle_hat]}
script:
  - raider chop head of guard
  - raider chop low of guard
