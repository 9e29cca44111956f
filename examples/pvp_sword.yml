# A sword fight between two bots of unequal skill. The veteran takes most seeds.
rules: pvp
mode: SWORD
fighters:
  - {name: veteran, bot: HARD}
  - {name: rookie, bot: EASY}
