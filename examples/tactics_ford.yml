# A hero and a wolf hold a river crossing. `fray play tactics` on this file puts you in the fight.
rules: tactics
arena: ford
fighters:
  - name: hero
    bot: EASY
    hand: iron_sword
    offhand: shield
    armor: [leather_helmet, chainmail_chestplate, leather_leggings, leather_boots]
    inventory: [bow, {item: arrow, count: 6}, {item: cooked_beef, count: 2}, tnt, splash_poison_potion]
  - {name: wolf, kind: wolf, team: hero}
  - {name: husk, kind: husk, team: raiders, at: [7, 2], health: 27, stats: {attack: 4}}
  - {name: drowned, kind: drowned, at: [6, 5], health: 28, stats: {attack: 5}}
  - {name: skeleton, kind: skeleton, at: [9, 4], health: 23, stats: {attack: 4}}
  - {name: spider, kind: spider, at: [7, 6], health: 28, stats: {attack: 4}}
  - {name: creeper, kind: creeper, at: [9, 7], health: 18}
