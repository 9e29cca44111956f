# What a level of an enchantment or an effect is worth: `base` + `per-level` x the level.
pvp:
  enchantments:
    sharpness: {base: 0.5, per-level: 0.5} # damage added at full charge
    knockback: {per-level: 0.5} # strength of the second push
    sweeping_edge: {per-level: 1} # with a worth of w, a sweep carries w / (w + 1) of the damage
    protection: {per-level: 1} # points, each 4% less damage, up to 20 over all four pieces
    feather_falling: {per-level: 3} # the same points, against falls only
    unbreaking: {per-level: 1} # with a worth of w, wear is spared with chance w / (w + 1)

  effects:
    speed: {per-level: 0.2} # share of movement speed gained
    slowness: {per-level: 0.15} # share lost
    strength: {per-level: 3} # damage added, before the charge and a crit scale it
    weakness: {per-level: 4} # damage taken away
    resistance: {per-level: 0.2} # share of damage removed
    absorption: {per-level: 4} # extra health at the start
