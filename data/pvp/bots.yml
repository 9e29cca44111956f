# The practice bots. docs/bots.md explains each key.
pvp:
  # Points on one scale of skill.
  difficulties: {easy: 0, normal: 0.35, hard: 0.7, expert: 1}

  modes:
    none:
      crit-chance: 0.75
      reach-factor: 1.0
      orbit-bias: 1.0
      kit: &sword-and-shield
        hand: {item: diamond_sword}
        offhand: {item: shield}
        armor:
          - {item: diamond_helmet, enchantments: {protection: 4}}
          - {item: diamond_chestplate, enchantments: {protection: 4}}
          - {item: diamond_leggings, enchantments: {protection: 4}}
          - {item: diamond_boots, enchantments: {protection: 4}}
    sword:
      crit-chance: 0.10
      reach-factor: 1.0
      orbit-bias: 1.6
      kit: *sword-and-shield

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
      speed-multiplier: 1
    movement:
      spacing-blocks: [2.4, 3.2]
      strafe-chance: 0.5
      w-tap-chance: 0.6
      s-tap-chance: 0.4
      jump-reset-chance: [0.2, 0.8]
    defense:
      shield-chance: 0.6
      shield-hold-ms: [800, 500]
