# Each turn a boss walks, makes its plain attack if it can, and marks tiles for a move, which lands
# on them a turn later. At half health it gains `second_phase`, which opens the moves that need
# `enraged`.
tactics:
  creatures:
    # A ram so old that a thicket has grown on it. Keep out of its lane.
    old_bramblehorn:
      health: 40
      size: 2
      family: boss
      weak-to: cleaving
      stats: {attack: 4, defense: 2, range: 2, speed: 4}
      moves: [shed_brambles, stamp, goring_run]
      abilities: &phases
        second_phase: {on: [start, hurt], down-to: 50}
        mounting_rage: {on: round, max-level: 20} # so that it cannot be outlasted
    # It buries the living and digs up the dead. Smash the graves before they open.
    dune_sexton:
      health: 36
      family: [boss, undead]
      weak-to: water
      stance: kite
      stats: {attack: 4, defense: 2, range: 4, speed: 3, shoots: true}
      moves: [burial, open_graves, sand_sink]
      abilities: *phases
    # She brings the sea in, a few rows at a time.
    brine_abbess:
      health: 42
      size: 2
      family: boss
      resists: water
      stats: {attack: 5, defense: 2, range: 4, speed: 3, shoots: true, swims: true}
      moves: [vespers, drowned_bell, flood, undertow]
      abilities: *phases
    # He works the floor into a maze of rock, charges and slag.
    slag_foreman:
      health: 45
      size: 2
      family: boss
      weak-to: water
      stats: {attack: 6, defense: 2, range: 3, speed: 4, crosses: true, fire-protection-percent: 100}
      moves: [tap_the_furnace, sledge, rockfall, lay_charges]
      abilities: *phases
    # It is never where it was struck, and its lanterns draw phantoms.
    last_lamplighter:
      health: 45
      family: boss
      stance: kite
      stats: {attack: 6, defense: 2, range: 5, speed: 4, shoots: true}
      moves: [lights_out, hang_lanterns, searchlight, falling_stars]
      abilities:
        <<: *phases
        blink: {distance: 3, area: self, chance: 35}

  moves:
    goring_run: {shape: lane, range: 7, windup: marked, approach: dash, cooldown: 1, bonus: 2, abilities: {push: 2}}
    stamp: {shape: nova, radius: 1, range: 1, windup: marked, cooldown: 2, bonus: 1, abilities: {slowness: 1}}
    shed_brambles:
      shape: scatter
      radius: 2
      count: 7
      range: 8
      windup: marked
      needs: enraged
      cooldown: 2
      abilities:
        place: {tile: brambles, turns: 4, area: marked}

    open_graves:
      shape: scatter
      radius: 3
      count: 4
      range: 9
      windup: marked
      cooldown: 4
      abilities:
        place: {tile: grave, turns: 3, area: marked, count: 2, others: true}
    sand_sink: {shape: cross, radius: 3, range: 7, windup: marked, cooldown: 1, bonus: 1, abilities: {blindness: 2}}
    burial: {shape: ring, radius: 2, range: 9, windup: marked, needs: enraged, cooldown: 2, attack-percent: 150}

    flood:
      shape: rows
      radius: 1
      range: 12
      windup: marked
      cooldown: 3
      abilities:
        place: {tile: water, turns: 5, area: marked}
    undertow: {shape: burst, radius: 1, min-range: 3, range: 8, windup: marked, cooldown: 1, abilities: {pull: 3}}
    drowned_bell: {shape: nova, radius: 2, range: 2, windup: marked, cooldown: 2, bonus: 1, abilities: {mining_fatigue: 2}}
    vespers:
      shape: checker
      radius: 3
      range: 10
      windup: marked
      needs: enraged
      cooldown: 3
      abilities:
        confusion: 2
        summon: {creature: drowned, area: around-self}

    sledge: {shape: nova, radius: 1, range: 1, windup: marked, cooldown: 1, attack-percent: 150, abilities: {push: 2}}
    rockfall:
      shape: scatter
      radius: 2
      count: 6
      range: 10
      windup: marked
      cooldown: 2
      abilities:
        place: {tile: debris, area: marked, count: 3}
    lay_charges:
      shape: scatter
      radius: 2
      count: 5
      range: 10
      windup: marked
      cooldown: 3
      attack-percent: 50
      abilities:
        place: {tile: blasting_cap, turns: 6, area: marked, others: true}
    tap_the_furnace:
      shape: lane
      range: 9
      windup: marked
      needs: enraged
      cooldown: 2
      abilities:
        burning: 2
        place: {tile: lava, turns: 3, area: marked}

    searchlight: {shape: cross, radius: 12, range: 12, windup: marked, cooldown: 1, bonus: 2, abilities: {burning: 2}}
    falling_stars: {shape: ring, radius: 2, range: 12, windup: marked, cooldown: 2, abilities: {levitation: 1}}
    hang_lanterns:
      shape: scatter
      radius: 3
      count: 4
      range: 12
      windup: marked
      cooldown: 4
      abilities:
        place: {tile: lantern, turns: 3, area: marked, count: 2, others: true}
    lights_out: {shape: checker, radius: 12, range: 16, windup: marked, needs: enraged, cooldown: 2, bonus: 2, abilities: {darkness: 2}}
