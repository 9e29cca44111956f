# Axes against shields, with webs, lava and water. `make bench` times this fight.
rules: pvp
mode: UHC
arena: courtyard
fighters:
  - {name: north, bot: HARD}
  - {name: south, bot: HARD}
