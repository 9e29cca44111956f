# A mace lands on a zombie for 15, and half as much again because zombies are weak to blunt blows.
# The skeleton beside it takes half of that. The second swing is refused: a mace costs 2 of 3 AP.
rules: tactics
fighters:
  - {name: hero, at: [1, 2], hand: mace}
  - {name: zombie, kind: zombie, at: [2, 2], health: 40}
  - {name: skeleton, kind: skeleton, at: [2, 3], health: 40}
script:
  - hero attack zombie
  - hero move 2 2
  - hero attack zombie
  - hero end
