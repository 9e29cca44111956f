# How well the hero's controller plays.
tactics:
  difficulties:
    easy: {}
    normal: {}
    hard: {}
    expert: {}
