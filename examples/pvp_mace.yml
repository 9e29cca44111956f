# Wind charges and pearls for height, and smashes from it. `make bench` times this fight.
rules: pvp
mode: MACE_PVP
arena: courtyard
fighters:
  - {name: north, bot: HARD}
  - {name: south, bot: HARD}
