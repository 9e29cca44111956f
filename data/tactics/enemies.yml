# Enemies, at their first appearance. A creature tries its `moves` in order, and otherwise walks by
# its `stance` and makes a plain attack.
tactics:
  creatures:
    dummy: {health: 20, stats: {attack: 2, range: 1, speed: 2}}
    zombie:
      health: 6
      family: undead
      weak-to: [blunt, cleaving]
      stats: {attack: 2, range: 1, speed: 1}
      abilities:
        pack: {amount: 1, family: undead}
        drop: {item: rotten_flesh, chance: 40}
    husk:
      health: 10
      family: undead
      weak-to: [water, cleaving]
      stats: {attack: 3, defense: 1, range: 1, speed: 2}
      abilities:
        weakness: 2
        push: 1
        frantic: {on: [start, hurt], below: 50}
        drop: {item: rotten_flesh, chance: 40}
    drowned:
      health: 9
      family: undead
      weak-to: cleaving
      resists: water
      stats: {attack: 3, defense: 1, range: 1, speed: 2, swims: true}
      abilities:
        trident_bearer: {on: start, chance: 50}
        drop: {item: dried_kelp, chance: 40}
    skeleton: &skeleton
      health: 6
      family: undead
      weak-to: blunt
      resists: ranged
      stance: kite
      stats: {attack: 2, range: 3, speed: 2, shoots: true}
      abilities:
        drop: {item: arrow, amount: 2, chance: 60}
        drop-bone: {does: drop, item: bone, chance: 30}
    stray:
      <<: *skeleton
      stats: {attack: 3, range: 3, speed: 2, shoots: true, snowshoes: true}
      abilities:
        slowness: 2
        drop: {item: arrow, amount: 2, chance: 60}
    pillager:
      health: 8
      stance: kite
      keep-away: 3
      stats: {attack: 3, range: 3, speed: 2, shoots: true}
      abilities:
        drop: {item: arrow, amount: 3, chance: 50}
    vindicator:
      health: 9
      stats: {attack: 4, defense: 1, range: 1, speed: 3}
      moves: [axe_rush]
      abilities:
        furious: {on: [start, hurt], below: 100}
        drop: {item: bread, chance: 30}
    evoker:
      health: 7
      stance: kite
      keep-away: 3
      stats: {attack: 3, range: 4, speed: 2, shoots: true}
      moves: [call_vex]
      abilities:
        drop: {item: totem_of_undying, chance: 5}
    vex: {health: 4, stats: {attack: 3, range: 1, speed: 4, crosses: true}}
    illusioner:
      health: 9
      stance: kite
      stats: {attack: 3, range: 3, speed: 2, shoots: true}
      moves: [blinding_hex]
      abilities:
        blink: {distance: 3, area: self, chance: 50}
        drop: {item: invisibility_potion, chance: 15}
    witch:
      health: 12
      weak-to: slashing
      resists: special
      stance: kite
      stats: {attack: 5, defense: 2, range: 3, speed: 2, shoots: true}
      moves: [healing_draught, poison_flask, slowing_flask, weakening_flask]
      abilities:
        drop-loot: {loot: brews, chance: 50}
    ravager:
      health: 30
      stats: {attack: 6, defense: 2, range: 1, speed: 3}
      moves: [charge]
      abilities:
        drop: {item: cooked_beef, amount: 2}
    creeper:
      health: 10
      weak-to: ranged
      resists: slashing
      stats: {attack: 4, range: 1, speed: 2}
      moves: [detonate]
    spider:
      health: 10
      size: 2
      family: arthropod
      weak-to: cleaving
      resists: blunt
      stats: {attack: 3, range: 1, speed: 3, crosses: true}
      moves: [web_shot, long_pounce]
      abilities:
        drop: {item: cobweb, chance: 30}
    cave_spider:
      health: 8
      family: arthropod
      weak-to: cleaving
      resists: blunt
      stats: {attack: 3, range: 1, speed: 2}
      moves: [pounce]
      abilities:
        poison: 3
        drop: {item: spider_eye, chance: 40}
    silverfish:
      health: 15
      family: arthropod
      weak-to: blunt
      stance: flank
      stats: {attack: 4, defense: 2, range: 1, speed: 2}
    endermite:
      health: 6
      family: arthropod
      stance: flank
      stats: {attack: 3, range: 1, speed: 4}
      abilities:
        pack: {amount: 1, family: arthropod}
    enderman:
      health: 18
      weak-to: water
      resists: ranged
      stats: {attack: 6, defense: 2, range: 1, speed: 5}
      moves: [frenzied_ambush, ambush]
      abilities:
        blink: {distance: 4, area: self, unless: enraged}
        frenzy: {on: [start, hurt], below: 50}
        drop: {item: ender_pearl, chance: 50}
    zombified_piglin:
      health: 10
      family: undead
      stats: {attack: 4, defense: 1, range: 1, speed: 2, neutral: true, fire-protection-percent: 100}
      abilities:
        drop: {item: golden_carrot, chance: 25}
    piglin:
      health: 10
      stance: kite
      keep-away: 3
      stats: {attack: 4, defense: 1, range: 4, speed: 2, shoots: true}
      abilities:
        drop: {item: arrow, amount: 3, chance: 50}
    hoglin:
      health: 14
      size: 2
      stats: {attack: 5, defense: 2, range: 1, speed: 3}
      moves: [charge]
      abilities:
        drop: {item: cooked_porkchop, chance: 70}
    magma_cube:
      health: 8
      size: 2
      weak-to: water
      stats: {attack: 3, defense: 1, range: 1, speed: 3, crosses: true, fire-protection-percent: 100}
      abilities:
        fire-trail: {does: place, tile: fire, turns: 2, on: move, area: marked}
        drop: {item: fire_charge, chance: 30}
    slime:
      health: 12
      size: 2
      resists: blunt
      stats: {attack: 3, range: 1, speed: 2}
      abilities:
        split: {does: summon, creature: small_slime, count: 2, on: death, area: self}
    small_slime: {health: 3, resists: blunt, stats: {attack: 2, range: 1, speed: 3}}
    blaze:
      health: 14
      weak-to: water
      stance: kite
      stats: {attack: 6, range: 4, speed: 2, shoots: true, fiery: true, fire-protection-percent: 100}
      moves: [fire_volley]
      abilities:
        burning: 2
        drop: {item: blaze_rod, chance: 10}
    ghast:
      health: 12
      size: 2
      weak-to: ranged
      stance: kite
      keep-away: 3
      stats: {attack: 6, range: 5, speed: 1, shoots: true, fiery: true, fire-protection-percent: 100}
      abilities:
        burning: 2
        drop: {item: regeneration_potion, chance: 30}
    wither_skeleton:
      health: 16
      family: undead
      weak-to: blunt
      stats: {attack: 7, defense: 1, range: 2, speed: 3, fire-protection-percent: 100}
      abilities:
        wither: 3
        drop: {item: bone, chance: 50}
    phantom:
      health: 10
      family: undead
      weak-to: ranged
      stats: {attack: 5, range: 1, speed: 4, crosses: true}
      moves: [swoop]
      abilities:
        drop: {item: slow_falling_potion, chance: 15}
    shulker:
      health: 14
      resists: ranged
      stance: hold
      stats: {attack: 6, defense: 2, range: 4, speed: 1, shoots: true}
      moves: [lifting_shot]
      abilities:
        slowness: 2
        drop: {item: chorus_fruit, chance: 50}
    breeze:
      health: 10
      resists: ranged
      stance: kite
      stats: {attack: 3, range: 3, speed: 3, shoots: true}
      abilities:
        push: 2
        drop: {item: wind_charge, chance: 60}
        drop-rod: {does: drop, item: breeze_rod, chance: 10}
    pufferfish:
      health: 5
      stats: {attack: 2, range: 1, speed: 2, swims: true}
      abilities:
        confusion: 2
        spines: {does: poison, turns: 2, on: struck, when: melee}
    guardian:
      health: 12
      resists: water
      stats: {attack: 4, defense: 1, range: 1, speed: 2, swims: true}
      moves: [draining_beam]
      abilities:
        spikes: {does: reflect, percent: 15, when: melee}
        drop: {item: cooked_cod, chance: 50}
    warden:
      health: 34
      size: 2
      stats: {attack: 7, defense: 3, range: 1, speed: 1, steady: true}
      moves: [sonic_boom]
      abilities:
        darkness: {turns: 2, on: round, area: near-self, radius: 3}

  moves:
    axe_rush:
      shape: target
      approach: dash
      min-range: 2
      range: 8
      abilities: {momentum: {amount: 1, distance: 2}, push: 2}
    charge: {shape: target, approach: dash, min-range: 2, range: 4, cooldown: 1, abilities: {push: 2}}
    pounce: {shape: target, approach: leap, min-range: 2, range: 3, cooldown: 1}
    long_pounce: {shape: target, approach: leap, min-range: 2, range: 3}
    swoop: {shape: target, approach: dash, min-range: 2, range: 6, bonus: 1}
    ambush: {shape: target, approach: teleport, min-range: 2, range: 8}
    frenzied_ambush: {shape: target, approach: teleport, range: 8, needs: enraged, hits: 2, attack-percent: 75}
    web_shot:
      shape: target
      min-range: 2
      range: 3
      chance: 50
      cooldown: 2
      attack-percent: 0
      abilities:
        slowness: 1
        place: {tile: web, turns: 4, area: near-target, count: 3}
    detonate:
      shape: nova
      radius: 1
      windup: charged
      bonus: 3
      hurts-friends: true
      abilities: {push: 2, self-destruct: 1}
    fire_volley: {shape: target, range: 4, windup: charged, hits: 3, attack-percent: 50}
    call_vex:
      shape: self
      uses: 1
      attack-percent: 0
      abilities:
        summon: {creature: vex, area: around-self}
    healing_draught: {shape: self, below: 50, chance: 50, uses: 2, attack-percent: 0, abilities: {restore: 40}}
    poison_flask: {shape: target, range: 3, cooldown: 2, attack-percent: 50, abilities: {poison: 3}}
    slowing_flask: {shape: target, range: 3, cooldown: 2, attack-percent: 50, abilities: {slowness: 2}}
    weakening_flask: {shape: target, range: 3, cooldown: 2, abilities: {weakness: 2}}
    blinding_hex: {shape: target, range: 4, cooldown: 3, attack-percent: 0, abilities: {blindness: 2}}
    lifting_shot: {shape: target, range: 4, cooldown: 3, abilities: {levitation: 2}}
    draining_beam: {shape: lane, min-range: 2, range: 5, windup: marked, cooldown: 2, abilities: {mining_fatigue: 2}}
    sonic_boom: {shape: lane, min-range: 2, range: 8, windup: marked, cooldown: 1, bonus: 2, abilities: {push: 1}}
