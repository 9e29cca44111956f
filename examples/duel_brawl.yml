# Four fighters and a barrel, on the debt clock. A slash meets friend, foe and furniture alike.
rules: duel
clock: debt
fighters:
  - {name: Maud, team: watch, kind: knight, bot: HARD, at: [0, 0, 0]}
  - {name: Wat, team: watch, kind: archer, bot: NORMAL, at: [-8, 0, 3]}
  - {name: bandit, team: outlaws, kind: bandit, bot: HARD, at: [9, 0, 0]}
  - {name: wolf, team: outlaws, kind: wolf, bot: NORMAL, at: [10, 0, 4]}
  - {name: barrel, kind: barrel, at: [4, 0, 1]}
