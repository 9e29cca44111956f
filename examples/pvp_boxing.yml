# Nobody is hurt, and the first to 100 hits wins. `make bench` times this fight.
rules: pvp
mode: BOXING
arena: courtyard
fighters:
  - {name: north, bot: HARD}
  - {name: south, bot: HARD}
