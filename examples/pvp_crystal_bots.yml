# Crystals and anchors, until one side is out of totems. `make bench` times this fight.
rules: pvp
mode: CRYSTAL_PVP
arena: courtyard
fighters:
  - {name: north, bot: HARD}
  - {name: south, bot: HARD}
