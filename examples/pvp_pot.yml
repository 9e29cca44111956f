# Crits, splash potions and, once those run out, apples. `make bench` times this fight.
rules: pvp
mode: POT_PVP
arena: courtyard
fighters:
  - {name: north, bot: HARD}
  - {name: south, bot: HARD}
