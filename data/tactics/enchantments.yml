# A figure here may be one number, a list with one for each level, or {base, per-level}.
tactics:
  enchantments:
    sharpness:
      classes: [sword, axe]
      max-level: 5
      abilities:
        bonus: {amount: {per-level: 1}}
        bleed: {level: {per-level: 1}, max-level: 20}
    smite:
      classes: [sword, axe]
      max-level: 5
      abilities:
        smite: {does: damage, amount: {per-level: 2}, area: near-target, radius: [2, 2, 3, 3, 4], family: undead}
        slowness: {turns: 1, area: near-target, radius: [2, 2, 3, 3, 4], family: undead}
    bane_of_arthropods:
      classes: [sword, axe]
      max-level: 5
      abilities:
        poison: {level: {base: 1, per-level: 1}, turns: 3, family: arthropod}
        slowness: {level: [1, 1, 2, 2, 3], turns: 3, family: arthropod}
        venom: {turns: 3, family: arthropod}
    fire_aspect:
      classes: sword
      max-level: 2
      stats: {fiery: true}
      abilities:
        burning:
          level: {per-level: 1}
          turns: {base: 1, per-level: 1}
          max-level: 10
          max-turns: 12
          area: cone
          radius: {base: 1, per-level: 1}
    knockback:
      classes: sword
      max-level: 2
      abilities:
        push:
          distance: {base: 1, per-level: 1}
          collision: {per-level: 2}
          area: line
          radius: {base: 1, per-level: 1}
    sweeping_edge:
      classes: sword
      max-level: 3
      replaces: sweep
      abilities:
        sweep: {does: splash, percent: [60, 75, 90], area: around-self, others: true}
        push: {distance: 1, area: around-self, chance: [0, 0, 100]}
    looting: {classes: sword, max-level: 3, stats: {looting-percent: {per-level: 50}}}

    power:
      classes: bow
      max-level: 5
      stats: {range: [1, 1, 2, 2, 3]}
      abilities: {bonus: [1, 3, 5, 8, 11]}
    flame:
      classes: bow
      max-level: 1
      stats: {fiery: true}
      abilities:
        burning: {turns: 2, area: around-target}
    infinity: {classes: bow, max-level: 1, stats: {endless-ammo: true}}
    punch:
      classes: bow
      max-level: 2
      abilities:
        push: {distance: {per-level: 1}, area: around-target}
    quick_charge: {classes: crossbow, max-level: 3, stats: {attack-cost: {per-level: -1}}}
    multishot:
      classes: crossbow
      max-level: 1
      abilities:
        multishot: {does: splash, percent: 50, area: fan, others: true}
    piercing:
      classes: crossbow
      max-level: 4
      replaces: pierce
      abilities:
        bonus: {amount: {per-level: 1}}
        bleed: {level: [1, 1, 2, 3], max-level: 20, area: line, radius: 16, count: {base: 1, per-level: 1}}
        pierce: {does: splash, percent: 50, area: line, radius: 16, count: {base: 1, per-level: 1}, others: true}

    density:
      classes: mace
      max-level: 3
      replaces: push # which would throw out again those that it draws in
      abilities:
        push: 1
        pull: {distance: [1, 1, 2], area: near-target, radius: [2, 3, 3], others: true}
        crush: {does: damage, amount: {per-level: 1}, on: shove, area: around-target, others: true}
    breach:
      classes: mace
      max-level: 4
      stats: {armor-penetration: {per-level: 2}}
      abilities:
        breach: {does: break-armor, amount: {per-level: 1}}
    wind_burst:
      classes: mace
      max-level: 3
      replaces: push
      abilities:
        spend: gust
        gust: {level: [2, 3, 4], area: self}
        push: {distance: {base: 1, per-level: 1}, area: around-target}
        shockwave: {does: push, distance: {per-level: 1}, area: around-self, others: true}

    impaling:
      classes: trident
      max-level: 5
      abilities:
        bonus: [1, 2, 5, 8, 10]
        bleed: {level: [1, 1, 2, 2, 3], max-level: 20}
    channeling:
      classes: trident
      max-level: 3
      abilities:
        lightning: {amount: [3, 6, 10], when: thrown}
        chain-lightning:
          does: lightning
          amount: [3, 6, 10]
          percent: 50
          when: thrown
          area: chain
          radius: 3
          count: [1, 3, 5]
          prefer: conductive
          others: true
    loyalty:
      classes: trident
      max-level: 3
      abilities:
        ricochet: {does: splash, percent: 50, when: thrown, area: chain, radius: 2, count: {per-level: 1}, others: true}
    riptide:
      classes: trident
      max-level: 3
      stats: {riptide: true}
      abilities:
        bonus: {amount: {per-level: 3}, when: dashing}
        riptide: {does: splash, percent: 100, when: dashing, area: path, others: true}
        push: {distance: {base: 1, per-level: 1}, when: dashing, area: path}
        dash: {when: dashing}

    # On armour, the stats of every piece add up, and the abilities are those of the best piece.
    protection:
      classes: &armor [helmet, chestplate, leggings, boots]
      max-level: 4
      stats: {protection: {per-level: 1}}
    fire_protection: {classes: *armor, max-level: 4, stats: {fire-protection-percent: {per-level: 25}}}
    thorns:
      classes: *armor
      max-level: 3
      abilities:
        thorns: {does: reflect, percent: [15, 25, 35]}
    feather_falling:
      classes: boots
      max-level: 4
      stats: {steady: true}
      abilities:
        recoil: {does: push, distance: {per-level: 1}, collision: 0, on: struck, when: melee}
