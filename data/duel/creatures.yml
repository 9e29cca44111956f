# What a fighter's `kind` stands for. A fighter's own keys are laid over these.
duel:
  creatures:
    human: {}
    # The player, at the foot of the ladder.
    challenger: {hand: short_sword, armor: [gambeson], inventory: [potion]}

    rat: {body: rat, health: 40, stats: {strength: 6, wisdom: 9}}
    goblin: {health: 60, stats: {strength: 9, agility: 8, wisdom: 9}, hand: club, armor: [leather_cap]}
    wolf: {body: beast, health: 75, stats: {agility: 12, wisdom: 11}}
    bandit:
      health: 85
      stats: {agility: 8}
      hand: hatchet
      offhand: buckler
      armor: [leather_cap, leather_jerkin, leather_boots]
    archer:
      health: 75
      stats: {perception: 14}
      hand: bow
      armor: [leather_cap, gambeson, padded_hose]
      inventory: [{item: arrow, count: 12}, dagger]
    scorpion: {body: scorpion, health: 100}
    duellist:
      health: 90
      stats: {agility: 10, perception: 15}
      skills: {dodge: 4, block: 4}
      hand: sword
      offhand: dagger
      armor: [gambeson, leather_jerkin, leather_gloves, leather_boots]
    knight:
      stats: {strength: 12}
      hand: longsword
      armor: [gambeson, mail_shirt, helm, breastplate, gauntlets, padded_hose, greaves]
    troll:
      health: 220
      stamina: 140
      stats: {strength: 14, agility: 16, wisdom: 8, perception: 6}
      hand: war_hammer
      armor: [leather_jerkin]
    giant: {body: giant, health: 220, stamina: 200, stats: {strength: 16, agility: 6, wisdom: 8}}

    dummy: {alive: false, body: human}
    barrel: {alive: false, health: 20}
