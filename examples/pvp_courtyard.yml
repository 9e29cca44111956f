# Two equal bots among pillars, walls and steps. `make bench` times this fight.
rules: pvp
mode: SWORD
arena: courtyard
fighters:
  - {name: north, bot: HARD}
  - {name: south, bot: HARD}
