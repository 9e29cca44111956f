# A mace lands on a zombie for 22: its 15, and half as much again because zombies are weak to blunt
# blows. The skeleton beside it takes half of that, 11, and both are pushed a tile. A swing at the
# husk is then refused, since a mace costs 2 of the 3 AP, but there is 1 left for a punch.
rules: tactics
fighters:
  - {name: hero, at: [1, 2], hand: mace}
  - {name: zombie, kind: zombie, at: [2, 2], health: 40}
  - {name: skeleton, kind: skeleton, at: [2, 3], health: 40}
  - {name: husk, kind: husk, at: [0, 2]}
script:
  - hero attack zombie
  - hero attack husk
  - hero equip fist
  - hero attack husk
  - hero end
