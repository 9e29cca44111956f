# The practice bots. docs/bots.md explains each key.
pvp:
  # Points on one scale of skill.
  difficulties: {easy: 0, normal: 0.35, hard: 0.7, expert: 1}

  modes:
    none:
      crit-chance: 0.75
      reach-factor: 1.0
      orbit-bias: 1.0
      house-rules: &house {spares-the-unfed: true}
      kit: &sword-and-shield
        hand: {item: diamond_sword}
        offhand: {item: shield}
        armor: &protection-4
          - {item: diamond_helmet, enchantments: {protection: 4}}
          - {item: diamond_chestplate, enchantments: {protection: 4}}
          - {item: diamond_leggings, enchantments: {protection: 4}}
          - {item: diamond_boots, enchantments: {protection: 4}}
        inventory: []
    sword:
      crit-chance: 0.10
      reach-factor: 1.0
      orbit-bias: 1.6
      house-rules: *house
      kit: *sword-and-shield
    pot_pvp:
      style: pot
      crit-chance: 0.85
      reach-factor: 0.95
      orbit-bias: 1.0
      house-rules: {<<: *house, restock-ticks: 140}
      effects: {strength: {level: 2, ticks: 1800}, speed: {level: 2, ticks: 1800}}
      kit:
        hand: {item: diamond_sword, enchantments: {sharpness: 5}}
        offhand: {item: shield}
        armor: *protection-4
        inventory:
          - {item: golden_apple, count: 8}
          - {item: cooked_beef, count: 64}
          - {item: splash_potion, potion: strong_healing, count: 18}
          - {item: potion, potion: strong_strength, count: 3}
          - {item: potion, potion: strong_swiftness, count: 3}
    uhc:
      style: uhc
      crit-chance: 0.60
      reach-factor: 1.0
      orbit-bias: 0.8
      house-rules:
        <<: *house
        restock-ticks: 140
        no-regeneration: true
        still-bot-lava: true
        take-back-ticks: {cobweb: 60, lava: 40, water: 20}
      kit:
        hand: {item: diamond_axe}
        offhand: {item: shield}
        armor:
          - {item: diamond_helmet, enchantments: {protection: 2}}
          - {item: diamond_chestplate, enchantments: {protection: 2}}
          - {item: diamond_leggings, enchantments: {protection: 2}}
          - {item: diamond_boots, enchantments: {protection: 2}}
        inventory:
          - {item: diamond_sword}
          - {item: golden_apple, count: 6}
          - {item: cobweb, count: 4}
          - {item: lava_bucket, count: 2}
          - {item: water_bucket, count: 2}
          - {item: iron_axe} # for guard breaks, when the hand has been changed
    crystal_pvp:
      style: crystal
      stays-grounded: true
      crit-chance: 0
      reach-factor: 0.5
      orbit-bias: 0.6
      house-rules: *house
      kit:
        hand: {item: netherite_sword}
        offhand: {item: totem_of_undying}
        armor:
          - {item: netherite_helmet, enchantments: {blast_protection: 4}}
          - {item: netherite_chestplate, enchantments: {blast_protection: 4}}
          - {item: netherite_leggings, enchantments: {blast_protection: 4}}
          - {item: netherite_boots, enchantments: {blast_protection: 4}}
        inventory:
          - {item: obsidian, count: 64}
          - {item: end_crystal, count: 64}
          - {item: respawn_anchor, count: 64}
          - {item: glowstone, count: 64}
          - {item: ender_pearl, count: 16}
          - {item: netherite_pickaxe, enchantments: {efficiency: 5}}
          - {item: shield}
          - {item: totem_of_undying, count: 4}
    mace_pvp:
      style: mace
      crit-chance: 0.50
      reach-factor: 1.0
      orbit-bias: 0.7
      house-rules: {<<: *house, wind-charge-return-ticks: 35}
      kit:
        hand: {item: mace, enchantments: {density: 3}}
        offhand: {item: shield}
        armor:
          - {item: netherite_helmet, enchantments: {protection: 4}}
          - {item: netherite_chestplate, enchantments: {protection: 4}}
          - {item: netherite_leggings, enchantments: {protection: 4}}
          - {item: netherite_boots, enchantments: {protection: 4}}
        inventory:
          - {item: netherite_axe}
          - {item: wind_charge, count: 64}
          - {item: ender_pearl, count: 16}
    boxing:
      style: boxing
      crit-chance: 0
      reach-factor: 0.9
      orbit-bias: 1.4
      house-rules: {<<: *house, harmless: true, hits-to-win: 100, effects: {speed: 2}}
      kit:
        hand: {item: diamond_sword}
        inventory: []

  # A pair is [at skill 0, at skill 1]. One number holds for every skill.
  advanced:
    attack:
      reaction-ms: [350, 120]
      turn-degrees: [16, 45]
      aim-error-degrees: [5, 1.2]
      range-error-blocks: [0.4, 0.08]
      click-delay-ms: [160, 15]
      patience: [0.7, 1]
      swap-ms: [450, 100]
      fumble-chance: [0.55, 0.04]
      swing-charge: 0.99
      speed-multiplier: 1
    movement:
      spacing-blocks: [2.4, 3.2]
      strafe-chance: 0.5
      w-tap-chance: 0.6
      s-tap-chance: 0.4
      jump-reset-chance: [0.2, 0.8]
      sprint-resets: true
    defense:
      shield-chance: 0.6
      shield-hold-ms: [800, 500]
    health:
      safe-distance-blocks: [4, 6]
      retreat-ms: 1000
      double-pot-health: 8
      eat-below-food: 15
    pot-pvp:
      apple-percent: 35.0
      potion-percent: 70.0
      enchanted-apples: false
    uhc:
      apple-percent: 60.0
      cobweb: true
      lava: true
      water: true
    crystal-pvp:
      range: 5.0
      self-preservation-percent: 30.0
      anchor: true
      trap: true
      ender-pearls: true
      break-blocks: true
    mode-techniques: true
    dummy: 'off'
    ping-ms: 0
