# A level 5 player, played by the controller, against three mobs of a harder biome.
# To try a change before a server has it, put the path of your combat.yml after `combat:`.
rules: mmo
biome: forest
combat:
fighters:
  - name: hero
    bot: normal
    level: 5
    skills: {strength: 4, defense: 3}
    hand: iron_sword
    offhand: shield
    armor: [leather_helmet, chainmail_chestplate, chainmail_leggings, leather_boots]
  - {name: zombie, team: mobs, kind: zombie, level: 4}
  - {name: spider, team: mobs, kind: spider, level: 4}
  - {name: skeleton, team: mobs, kind: skeleton, level: 3}
