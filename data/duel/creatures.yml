# What a fighter's `kind` stands for. A fighter's own keys are laid over these.
duel:
  creatures:
    human: {}
    # The player, at the foot of the ladder.
    challenger: {hand: short_sword, armor: [gambeson], inventory: [potion]}

    rat: {body: rat, health: 50, stats: {strength: 10, wisdom: 9}}
    goblin: {health: 80, stats: {agility: 13}, hand: maul, armor: [leather_cap]}
    wolf: {body: beast, health: 90, stats: {strength: 16, agility: 12, wisdom: 11}}
    bandit:
      health: 110
      stats: {strength: 15, agility: 6}
      skills: {small-weighted-right: 6}
      hand: hatchet
      offhand: buckler
      armor: [leather_cap, leather_jerkin, leather_boots]
    archer:
      health: 90
      stats: {strength: 16, perception: 14}
      hand: longbow
      armor: [leather_cap, gambeson, padded_hose]
      inventory: [{item: arrow, count: 12}, short_sword]
    scorpion: {body: scorpion, health: 110, stats: {strength: 16}}
    cutthroat: {health: 55, stats: {strength: 16, agility: 6}, hand: short_sword, armor: [leather_cap]}
    duellist:
      health: 95
      stats: {strength: 14, perception: 15}
      skills: {dodge: 4, block: 4}
      hand: sword
      offhand: buckler
      armor: [gambeson, leather_jerkin, leather_gloves, leather_boots]
    knight:
      health: 110
      stats: {strength: 14}
      hand: longsword
      armor: [gambeson, mail_shirt, helm, breastplate, gauntlets, padded_hose, greaves]
    troll:
      health: 220
      stamina: 140
      stats: {strength: 16, agility: 24, wisdom: 9, perception: 6}
      hand: war_hammer
      armor: [leather_jerkin]
    giant: {body: giant, health: 180, stamina: 200, stats: {strength: 20, agility: 6, wisdom: 8}}

    dummy: {alive: false, body: human}
    barrel: {alive: false, health: 20}
