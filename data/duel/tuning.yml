duel:
  tuning:
    # The furthest distance in each band. A retreat from bow distance ends at `far`.
    distances: {knife: 2, sword: 5, lance: 12, bow: 20, far: 30}
    # In percent of a weapon's wind-up.
    attack-time: {slash: 70, stab: 85, chop: 100, crush: 130, shoot: 100}
    # The damage, in hundredths, that each point of Strength above 10 adds.
    strength-damage: {balanced: 100, weighted: 150, bow: 50}
    carry-per-strength: 10
    large-size: 15 # the least size of a large weapon
    one-handed-time: 150 # percent, for a two-handed weapon without a free second hand
    lame-time: 200 # percent, for a step on a crippled leg
    dazed-wisdom: 60 # percent, with a crippled head
    debt-guard: 5 # on the debt clock, the ticks for which a dodge or block is held after it lands

    attack-stamina: 2
    stamina-per-weight: 60 # in hundredths, added to each attack
    item-stamina: 1 # to equip or use
    grip-stamina: 3 # added to each action of a climber's

    # For an average, unburdened human. A full load doubles both figures.
    step: {ticks: 6, stamina: 4}
    dodge: {ticks: 4, stamina: 6}
    block: {ticks: 2, stamina: 2}
    climb: {ticks: 12, stamina: 12}
    shake: {ticks: 34, stamina: 10}
    rest: {ticks: 10, stamina: 40} # what it gives back, whatever the load; half for a climber

    skill-power: 5 # percent more damage, or defence in a block, for each level
    skill-speed: 2 # percent less time for each level
    uses-per-level: 3 # level n takes n times as many uses as this, after level n - 1

  # docs/duel-content.md explains each key.
  difficulties:
    easy: {defend: 15, timing: 0, aim: 10, spacing: 10, patience: 0, rest-below: 0, hesitation: 10, climbs: true}
    normal: {defend: 45, timing: 30, aim: 40, spacing: 40, patience: 0, rest-below: 5, hesitation: 6, climbs: true}
    hard: {defend: 75, timing: 65, aim: 70, spacing: 70, patience: 30, rest-below: 10, hesitation: 3, climbs: true}
    expert: {defend: 100, timing: 100, aim: 100, spacing: 100, patience: 90, rest-below: 12, hesitation: 0, climbs: true}
