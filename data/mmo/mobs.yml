# The kinds of mob, for spawns.yml and for a scenario's `kind`. Health, damage and XP are in
# combat.yml, under each one's `entity`. `/combat reload` applies a change. A key that is left out
# keeps the value shown here, or else this one:
#   temper: hostile          neutral fights back, passive runs, and inert does nothing
#   width: 0.6, height: 1.95 in blocks, times `scale`; a baby is half the size
#   pace: 0.65               of a player's walk; a baby's is `baby-pace` times that
#   sight: 12                in blocks, and half of it for one who sneaks
#   reach: 0.9               between the two bodies, or the range of a bow, potion or wind charge
#   attack-ticks: 20         from one attack to the start of the next
#   aim-error: 3             in degrees
#   vanilla-damage: 3        of a bare blow, where custom combat is off
#   baby-chance: 0, knockback-resistance: 0, pounces: false
# `hand`, `offhand`, `armor` and `effects` are as in a scenario, and what is in the hand decides how
# it fights. Each of its `drops` has a `chance`, and is from 1 to its `count`.
mmo:
  mobs:
    cow:
      title: Cow
      entity: cow
      <<: &grazer {temper: passive, pace: 0.9, baby-chance: 0.2, vanilla-damage: 0}
      width: 0.9
      height: 1.4
      drops:
        - {item: cooked_beef, count: 3}
        - {item: leather_leggings, chance: 0.15}
    pig: {<<: *grazer, title: Pig, entity: pig, width: 0.9, height: 0.9, drops: [{item: cooked_porkchop, count: 3}]}
    sheep: {<<: *grazer, title: Sheep, entity: sheep, width: 0.9, height: 1.3, drops: [{item: cooked_mutton, count: 2}]}
    chicken: {<<: *grazer, title: Chicken, entity: chicken, width: 0.4, height: 0.7, drops: [cooked_chicken]}
    rabbit: {<<: *grazer, title: Rabbit, entity: rabbit, width: 0.4, height: 0.5, pace: 1.1, drops: [cooked_rabbit]}
    armor_stand: {title: Training Dummy, entity: armor_stand, temper: inert, width: 0.5, height: 1.975, knockback-resistance: 1}

    wolf:
      title: Wolf
      entity: wolf
      temper: neutral
      height: 0.85
      pace: 1.0
      pounces: true
      baby-chance: 0.15
      vanilla-damage: 4
      drops: [{item: cooked_mutton, count: 2, chance: 0.6}]
    polar_bear:
      title: Polar Bear
      entity: polar_bear
      temper: neutral
      width: 1.4
      height: 1.4
      pace: 0.9
      attack-ticks: 26
      knockback-resistance: 0.4
      baby-chance: 0.15
      vanilla-damage: 6
      drops: [{item: cooked_salmon, count: 4}, {item: golden_apple, chance: 0.15}]

    zombie:
      title: Zombie
      entity: zombie
      baby-chance: 0.08
      baby-pace: 1.4
      drops:
        - {item: bread, count: 2, chance: 0.35}
        - {item: leather_helmet, chance: 0.12}
        - {item: leather_leggings, chance: 0.12}
        - {item: copper_chestplate, chance: 0.06}
        - {item: stone_axe, chance: 0.06}
        - {item: iron_sword, chance: 0.04}
        - {item: iron_pickaxe, chance: 0.03}
    spider:
      title: Spider
      entity: spider
      width: 1.4
      height: 0.9
      pace: 0.9
      sight: 9
      pounces: true
      vanilla-damage: 2
      drops:
        - {item: bow, chance: 0.08}
        - {item: copper_leggings, chance: 0.1}
        - {item: copper_boots, chance: 0.1}
        - {item: potion, potion: healing, chance: 0.12}
    skeleton:
      title: Skeleton
      entity: skeleton
      <<: &archer {hand: bow, height: 1.99, pace: 0.7, sight: 14, reach: 12, attack-ticks: 30, vanilla-damage: 2}
      drops:
        - {item: arrow, count: 6, chance: 0.8}
        - {item: bow, chance: 0.12}
        - {item: iron_sword, chance: 0.1}
        - {item: chainmail_helmet, chance: 0.12}
        - {item: chainmail_chestplate, chance: 0.08}

    drowned:
      title: Drowned
      entity: drowned
      hand: trident
      reach: 1.4
      attack-ticks: 26
      baby-chance: 0.05
      baby-pace: 1.4
      drops:
        - {item: cooked_salmon, count: 2, chance: 0.4}
        - {item: trident, chance: 0.06}
        - {item: chainmail_leggings, chance: 0.1}
        - {item: iron_boots, chance: 0.1}
        - {item: shield, chance: 0.05}
    bogged:
      title: Bogged
      entity: bogged
      <<: *archer
      drops:
        - {item: arrow, count: 8, chance: 0.8}
        - {item: bow, enchantments: {power: 1}, chance: 0.08}
        - {item: iron_helmet, chance: 0.12}
        - {item: iron_axe, chance: 0.08}
    slime:
      title: Slime
      entity: slime
      <<: &blob {width: 0.52, height: 0.52, scale: 2, pace: 0.55, sight: 9, pounces: true}
      vanilla-damage: 2
      drops:
        - {item: potion, potion: regeneration, chance: 0.12}
        - {item: iron_leggings, chance: 0.1}
    witch:
      title: Bog Witch
      entity: witch
      hand: {item: splash_potion, potion: harming}
      reach: 5
      attack-ticks: 60
      drops:
        - {item: potion, potion: strong_healing, chance: 0.5}
        - {item: potion, potion: strength, chance: 0.15}
        - {item: blaze_rod, chance: 0.12}
        - {item: golden_helmet, enchantments: {protection: 1}, chance: 0.15}

    husk:
      title: Husk
      entity: husk
      baby-chance: 0.08
      baby-pace: 1.4
      drops:
        - {item: bread, count: 3, chance: 0.4}
        - {item: iron_chestplate, chance: 0.1}
        - {item: iron_leggings, enchantments: {protection: 1}, chance: 0.07}
        - {item: diamond_sword, chance: 0.05}
        - {item: golden_apple, chance: 0.06}
    cave_spider:
      title: Dune Spider
      entity: cave_spider
      width: 0.7
      height: 0.5
      pace: 1.0
      sight: 9
      pounces: true
      vanilla-damage: 2
      drops:
        - {item: potion, potion: strong_healing, chance: 0.15}
        - {item: diamond_boots, chance: 0.06}
    parched:
      title: Parched
      entity: parched
      <<: *archer
      drops:
        - {item: arrow, count: 10, chance: 0.8}
        - {item: crossbow, chance: 0.08}
        - {item: iron_helmet, enchantments: {protection: 2}, chance: 0.08}
    breeze:
      title: Sand Devil
      entity: breeze
      hand: wind_charge
      height: 1.77
      pace: 0.9
      reach: 9
      attack-ticks: 50
      drops:
        - {item: wind_charge, count: 6}
        - {item: mace, chance: 0.12}

    stray:
      title: Stray
      entity: stray
      <<: *archer
      aim-error: 2
      drops:
        - {item: arrow, count: 12, chance: 0.8}
        - {item: bow, enchantments: {power: 3}, chance: 0.07}
        - {item: diamond_helmet, chance: 0.08}
    vindicator:
      title: Raider
      entity: vindicator
      hand: iron_axe
      pace: 0.85
      attack-ticks: 26
      vanilla-damage: 5
      drops:
        - {item: cooked_beef, count: 3, chance: 0.4}
        - {item: diamond_axe, chance: 0.07}
        - {item: diamond_sword, enchantments: {sharpness: 2}, chance: 0.06}
        - {item: diamond_leggings, chance: 0.08}
        - {item: diamond_chestplate, chance: 0.06}

    wither_skeleton:
      title: Ash Knight
      entity: wither_skeleton
      hand: stone_sword
      width: 0.7
      height: 2.4
      pace: 0.8
      reach: 1.3
      vanilla-damage: 4
      drops:
        - {item: golden_carrot, count: 3, chance: 0.4}
        - {item: diamond_chestplate, enchantments: {protection: 2}, chance: 0.07}
        - {item: diamond_boots, enchantments: {protection: 2}, chance: 0.07}
        - {item: netherite_sword, chance: 0.04}
    blaze:
      title: Cinder
      entity: blaze
      height: 1.8
      pace: 0.8
      reach: 1.5
      vanilla-damage: 6
      effects: &fireproof {fire_resistance: 1}
      drops:
        - {item: blaze_rod, enchantments: {sharpness: 3}, chance: 0.1}
        - {item: potion, potion: fire_resistance, chance: 0.2}
        - {item: potion, potion: strong_healing, chance: 0.2}
    magma_cube:
      title: Magma Cube
      entity: magma_cube
      <<: *blob
      vanilla-damage: 4
      effects: *fireproof
      drops: [{item: diamond_helmet, enchantments: {protection: 2}, chance: 0.1}]
    piglin_brute:
      title: Ash Brute
      entity: piglin_brute
      hand: golden_axe
      pace: 0.8
      attack-ticks: 26
      knockback-resistance: 0.4
      vanilla-damage: 7
      drops:
        - {item: golden_apple, count: 2, chance: 0.5}
        - {item: diamond_leggings, enchantments: {protection: 3}, chance: 0.15}
        - {item: netherite_axe, chance: 0.08}
        - {item: totem_of_undying, chance: 0.05}

    # Everyone who hurt a boss gets its XP, and a roll of its drops of their own.
    hollow_king:
      title: The Hollow King
      entity: warden
      width: 0.9
      height: 2.9
      scale: 1.5
      pace: 0.7
      sight: 16
      reach: 1.8
      attack-ticks: 36
      knockback-resistance: 1
      vanilla-damage: 30
      effects: *fireproof
      drops:
        - {item: enchanted_golden_apple}
        - {item: netherite_sword, enchantments: {sharpness: 5, sweeping_edge: 3}, chance: 0.35}
        - {item: mace, enchantments: {breach: 3}, chance: 0.2}
        - {item: netherite_helmet, enchantments: &warded {protection: 4}, chance: 0.3}
        - {item: netherite_chestplate, enchantments: *warded, chance: 0.3}
        - {item: netherite_leggings, enchantments: *warded, chance: 0.3}
        - {item: netherite_boots, enchantments: *warded, chance: 0.3}
      boss:
        # slam: it stands for wind-up-ticks, then hits all within slam-blocks, at slam-force times its blow
        # leap: onto the farthest foe, and then a slam
        # volley: arrows, shared among its foes
        # summon: minions, so many levels below its own
        wind-up-ticks: 30
        slam-blocks: 5.5
        slam-force: 1.5
        slam-push: 0.9
        volley-arrows: 8
        volley-force: 0.4
        minion: wither_skeleton
        minion-count: 2
        most-minions: 4
        minion-levels-below: 10
        # Each begins `below` a share of its health, and makes its `moves` in turn.
        phases:
          - title: Awakened
            cry: Who walks in my hall?
            moves: [slam, volley]
            rest-ticks: 180
          - title: The Court Rises
            cry: Rise, my knights, and clear the floor!
            below: 0.66
            moves: [summon, slam, volley, leap]
            rest-ticks: 150
          - title: Last Fury
            cry: I will bring the mountain down on you!
            below: 0.3
            moves: [leap, volley, slam]
            rest-ticks: 100
            effects: {speed: 1, strength: 2}
