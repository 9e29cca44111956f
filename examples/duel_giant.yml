# Climb, strike, be thrown off, and climb again. With `climbs: false` the hero never wins.
rules: duel
fighters:
  - name: hero
    bot: {difficulty: EXPERT, climbs: true}
    at: [0, 0, 0]
    stats: {strength: 12, agility: 12}
    hand: sword
    offhand: shield
    armor: [gambeson, helm, padded_hose]
    inventory: [{item: potion, count: 2}]
  - {name: giant, kind: giant, bot: {difficulty: HARD, spacing: 0}, at: [12, 0, 0]}
