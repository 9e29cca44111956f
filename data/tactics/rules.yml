# The figures of the general rules.
tactics:
  version: 1
  rules:
    hero-health: 20
    hero-stats: {ap: 3, speed: 3, party-size: 1}
    health-per-vitality: 2
    wear-per-use: 10 # durability lost by a weapon's attack or a tool's use
    wear-per-block: 1 # and by a shield
    armor-change-ap: 1 # changing what is in either hand is free
    cut-ap: 1 # to cut down tall grass, or anything else that is fragile
    max-refunded-ap: 20 # in one turn, so that every turn ends

    defense-percent: 5 # off a blow, for each point of a creature's defence
    max-defense-percent: 60
    min-dodge-percent: 3
    max-dodge-percent: 60
    protection-per-armor-class: 2 # levels, summed over the pieces

    critical-multiplier: 2
    critical-percent-per-luck: 5
    chance-percent-per-luck: 2 # added to each chance that comes with a weapon's blow
    weak-percent: 150 # of a blow of a type that the target is weak to
    resist-percent: 50
    conductive-percent: 200 # of lightning, on someone soaked
    collision-per-tile: 2 # damage for each tile of a push that is stopped short

    max-hero-effect-turns: 10
    confused-hero-percent: 50 # the chance to strike an ally in reach instead
    splash-range: 4
    splash-radius: 1
    special-points-per-level: 3 # of Special affinity, for a level more on a horn, potion or banner
    special-points-per-turn: 4 # the first point gives a turn more, and then each this many
    stealth-sight: 7 # less the stealth bonus: how far an unprovoked enemy notices the hero
    harmful-tile-cost: 50 # the steps that a creature would walk to avoid one
    free-streak-kills: 2 # later kills of a streak pay their number less this, in emeralds
