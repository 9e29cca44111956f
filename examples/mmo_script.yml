# One scripted hit with the optional steps switched off, so that only armour acts on it.
# 10 attack against 25 defence gives 10 x 100 / (100 + 25) = 8. Try it with --explain.
rules: mmo
combat:
  typed_damage: {enabled: false}
  typed_resistance: {enabled: false}
  dodge: {enabled: false}
  parry: {enabled: false}
  weapon_identity: {enabled: false}
fighters:
  - {name: hero, at: [0.5, 0, 0.5], hand: iron_sword, stats: {attack-damage: 10, crit-chance: 0}}
  - {name: ghoul, kind: zombie, at: [0.5, 0, 2.5], health: 100, stats: {defense: 25}}
script:
  - hero attack ghoul
