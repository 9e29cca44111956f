# Fourteen ticks of sprint-jumping from a standstill. The game's own client ends up at
# [0.5, 0.7531999805, 4.2625578782], and so does the runner.
rules: pvp
fighters:
  - {name: runner, at: [0.5, 0, 0.5], yaw: 0}
  - {name: watcher, at: [8.5, 0, 0.5]}
script:
  - runner hold forward sprint jump
  - wait 14
