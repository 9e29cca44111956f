# Two bots, for `make tuned` to take through every mode in the built-in arenas.
rules: pvp
mode: SWORD
arena: grove
fighters:
  - {name: first, bot: HARD}
  - {name: second, bot: NORMAL}
