# What a level of an enchantment or an effect is worth: `base` + `per-level` x the level.
pvp:
  enchantments:
    sharpness: {base: 0.5, per-level: 0.5} # damage added at full charge
    knockback: {per-level: 0.5} # strength of the second push
    sweeping_edge: {per-level: 1} # with a worth of w, a sweep carries w / (w + 1) of the damage
    protection: {per-level: 1} # points, each 4% less damage, up to 20 over all four pieces
    feather_falling: {per-level: 3} # the same points, against falls only
    unbreaking: {per-level: 1} # with a worth of w, wear is spared with chance w / (w + 1)
    mending: {base: 2} # wear undone by a point of experience
    blast_protection: {per-level: 2, relief-per-level: 0.15} # points; share of the push taken off
    fire_protection: {per-level: 2, relief-per-level: 0.15} # points; share of a burn taken off
    projectile_protection: {per-level: 2} # points, against arrows and wind charges
    fire_aspect: {per-level: 80} # ticks of burning
    density: {per-level: 0.5} # damage added to a smash, for each block fallen
    breach: {per-level: 0.15} # taken off the share that armour stops
    wind_burst: {per-level: 1} # which of the blast's pushes it gives
    power: {base: 0.5, per-level: 0.5} # added to an arrow's damage for each block a tick
    punch: {per-level: 0.6} # added to an arrow's push
    flame: {base: 100} # ticks of burning
    quick_charge: {per-level: 5} # ticks taken off a crossbow's loading
    piercing: {per-level: 1} # fighters that an arrow passes through
    efficiency: {per-level: 1} # with a worth of w, the right tool digs w x w + 1 faster

  effects:
    speed: {per-level: 0.2} # share of movement speed gained
    slowness: {per-level: 0.15} # share lost
    strength: {per-level: 3} # damage added, before the charge and a crit scale it
    weakness: {per-level: 4} # damage taken away
    resistance: {per-level: 0.2} # share of damage removed
    absorption: {per-level: 4} # extra health, which a new dose refills
    regeneration: {base: 1} # health each pulse, which is every 50 ticks, halved with each level
    instant_health: {base: 4} # health, doubled with each level
    instant_damage: {base: 6} # damage, doubled with each level
