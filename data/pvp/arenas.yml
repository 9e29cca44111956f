# The built-in arenas. Each floor's surface is y = 0, and each looks the same from either spawn.
pvp:
  arenas:
    # Open ground without end.
    flat:
      ground: grass_block

    # A clear, walled floor of 31 x 31.
    ring:
      ground: air
      spawns: &facing [[0.5, 0, -5.5], [0.5, 0, 6.5]]
      blocks:
        # So that a crater does not open on the void.
        - &footing {at: [-16, -3, -16], to: [16, -3, 16], block: bedrock}
        - &base {at: [-16, -2, -16], to: [16, 1, 16], block: stone_bricks}
        - &glass {at: [-16, 2, -16], to: [16, 4, 16], block: glass}
        - &hollow {at: [-15, 0, -15], to: [15, 4, 15], block: air}
        - &border {at: [-15, -1, -15], to: [15, -1, 15], block: polished_andesite}
        - {at: [-13, -1, -13], to: [13, -1, 13], block: smooth_sandstone}
        - {at: [-9, -1, -9], to: [9, -1, 9], block: smooth_red_sandstone}
        - {at: [-8, -1, -8], to: [8, -1, 8], block: smooth_sandstone}
        - {at: [-1, -1, -1], to: [1, -1, 1], block: smooth_red_sandstone}
        - &first-mark {at: [0, -1, -6], block: blue_glazed_terracotta}
        - &second-mark {at: [0, -1, 6], block: red_glazed_terracotta}
        - &lamp1 {at: [-16, 0, -16], to: [-16, 5, -16], block: sea_lantern}
        - &lamp2 {at: [16, 0, -16], to: [16, 5, -16], block: sea_lantern}
        - &lamp3 {at: [-16, 0, 16], to: [-16, 5, 16], block: sea_lantern}
        - &lamp4 {at: [16, 0, 16], to: [16, 5, 16], block: sea_lantern}

    # The same walls round pillars, low walls, terraces and sunken beds.
    courtyard:
      ground: air
      spawns: *facing
      blocks:
        - *footing
        - *base
        - *glass
        - *hollow
        - *border
        - {at: [-13, -1, -13], to: [13, -1, 13], block: grass_block}
        - {at: [-1, -1, -13], to: [1, -1, 13], block: stone_bricks}
        - {at: [-13, -1, -1], to: [13, -1, 1], block: stone_bricks}
        - *first-mark
        - *second-mark
        - *lamp1
        - *lamp2
        - *lamp3
        - *lamp4
        # A monument that hides each spawn from the other.
        - {at: [-1, 0, -1], to: [1, 0, 1], block: smooth_stone_slab}
        - {at: [0, 0, 0], to: [0, 3, 0], block: chiseled_stone_bricks}
        # Pillars.
        - {at: [-5, 0, -5], to: [-5, 3, -5], block: quartz_pillar}
        - {at: [5, 0, 5], to: [5, 3, 5], block: quartz_pillar}
        - {at: [5, 0, -5], to: [5, 3, -5], block: quartz_pillar}
        - {at: [-5, 0, 5], to: [-5, 3, 5], block: quartz_pillar}
        # Walls to go round, and walls to jump.
        - {at: [-9, 0, -2], to: [-9, 2, 2], block: mossy_stone_bricks}
        - {at: [9, 0, -2], to: [9, 2, 2], block: mossy_stone_bricks}
        - {at: [-3, 0, -10], to: [3, 0, -10], block: cobblestone}
        - {at: [-3, 0, 10], to: [3, 0, 10], block: cobblestone}
        # Terraces with steps.
        - {at: [9, 0, -13], to: [13, 0, -9], block: oak_planks}
        - {at: [8, 0, -13], to: [8, 0, -9], block: 'oak_stairs[facing=east]'}
        - {at: [-13, 0, 9], to: [-9, 0, 13], block: oak_planks}
        - {at: [-8, 0, 9], to: [-8, 0, 13], block: 'oak_stairs[facing=west]'}
        # Sunken beds.
        - {at: [-11, -1, -11], to: [-8, -1, -8], block: air}
        - {at: [8, -1, 8], to: [11, -1, 11], block: air}
