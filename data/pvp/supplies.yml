# What is eaten, drunk, thrown or placed, and what comes of it.
pvp:
  items:
    cooked_beef: {<<: &food {kind: food, stack-size: 64, use-ticks: 32}, food: 8, saturation: 12.8}
    golden_carrot: {<<: *food, food: 6, saturation: 14.4}
    golden_apple:
      <<: &apple {<<: *food, food: 4, saturation: 9.6, always-edible: true}
      effects: {regeneration: {level: 2, ticks: 100}, absorption: {level: 1, ticks: 2400}}
    enchanted_golden_apple:
      <<: *apple
      effects:
        regeneration: {level: 2, ticks: 400}
        absorption: {level: 4, ticks: 2400}
        resistance: {level: 1, ticks: 6000}
        fire_resistance: {level: 1, ticks: 6000}
    totem_of_undying:
      kind: totem
      effects:
        regeneration: {level: 2, ticks: 900}
        absorption: {level: 2, ticks: 100}
        fire_resistance: {level: 1, ticks: 800}

    potion: {kind: potion, use-ticks: 32}
    splash_potion: {kind: splash_potion, launch-speed: 0.5}
    experience_bottle: {kind: experience_bottle, stack-size: 64, launch-speed: 0.7}
    ender_pearl: {kind: pearl, stack-size: 16, launch-speed: 1.5, cooldown-ticks: 20}
    wind_charge: {kind: wind_charge, stack-size: 64, launch-speed: 1.5, cooldown-ticks: 10}
    arrow: {kind: arrow, stack-size: 64}

    end_crystal: {kind: crystal, stack-size: 64}
    bucket: {kind: bucket, stack-size: 16}
    water_bucket: {kind: bucket, block: water}
    lava_bucket: {kind: bucket, block: lava}
    obsidian: {<<: &block {kind: block, stack-size: 64}, block: obsidian}
    respawn_anchor: {<<: *block, block: respawn_anchor}
    glowstone: {<<: *block, block: glowstone}
    cobweb: {<<: *block, block: cobweb}
    cobblestone: {<<: *block, block: cobblestone}
    stone: {<<: *block, block: stone}
    dirt: {<<: *block, block: dirt}
    oak_planks: {<<: *block, block: oak_planks}

  potions:
    healing: {effects: {instant_health: 1}}
    strong_healing: {effects: {instant_health: 2}}
    harming: {effects: {instant_damage: 1}}
    strong_harming: {effects: {instant_damage: 2}}
    strength: {effects: {strength: {level: 1, ticks: 3600}}}
    long_strength: {effects: {strength: {level: 1, ticks: 9600}}}
    strong_strength: {effects: {strength: {level: 2, ticks: 1800}}}
    swiftness: {effects: {speed: {level: 1, ticks: 3600}}}
    long_swiftness: {effects: {speed: {level: 1, ticks: 9600}}}
    strong_swiftness: {effects: {speed: {level: 2, ticks: 1800}}}
    slowness: {effects: {slowness: {level: 1, ticks: 1800}}}
    long_slowness: {effects: {slowness: {level: 1, ticks: 4800}}}
    strong_slowness: {effects: {slowness: {level: 4, ticks: 400}}}
    weakness: {effects: {weakness: {level: 1, ticks: 1800}}}
    long_weakness: {effects: {weakness: {level: 1, ticks: 4800}}}
    regeneration: {effects: {regeneration: {level: 1, ticks: 900}}}
    long_regeneration: {effects: {regeneration: {level: 1, ticks: 1800}}}
    strong_regeneration: {effects: {regeneration: {level: 2, ticks: 450}}}
    fire_resistance: {effects: {fire_resistance: {level: 1, ticks: 3600}}}
    long_fire_resistance: {effects: {fire_resistance: {level: 1, ticks: 9600}}}
    turtle_master:
      effects: {resistance: {level: 3, ticks: 400}, slowness: {level: 4, ticks: 400}}
    long_turtle_master:
      effects: {resistance: {level: 3, ticks: 800}, slowness: {level: 4, ticks: 800}}
    strong_turtle_master:
      effects: {resistance: {level: 4, ticks: 400}, slowness: {level: 6, ticks: 400}}

  # `drag` is the share of its speed that it keeps each tick. `spread` is the most that each axis of
  # the aim is off by. An arrow's `damage` is for each block a tick; a pearl's is to its owner.
  projectiles:
    splash_potion: &thrown {gravity: 0.05, drag: 0.99, water-drag: 0.8, spread: 0.0172275}
    experience_bottle: {<<: *thrown, gravity: 0.07}
    ender_pearl: {<<: *thrown, gravity: 0.03, damage: 5}
    wind_charge: {<<: *thrown, gravity: 0, drag: 1, water-drag: 1, damage: 1}
    arrow: {<<: *thrown, water-drag: 0.6, damage: 2}

  # `push` multiplies the knockback, by level.
  blasts:
    crystal: {power: 6}
    anchor: {power: 5}
    wind_charge: {power: 1.2, push: [1.22]}
    wind_burst: {power: 3.5, push: [1.2, 1.75, 2.2]}
