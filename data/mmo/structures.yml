# What stands on the realm's land. Each part fills the box from `at` to `to` with a shape (box,
# cylinder, ball, cone or pyramid), measured from the air above the ground at the structure's middle.
#   wall     leaves it hollow, with sides so thick
#   chance   of each cell being filled
#   around   makes so many copies, evenly round the middle
#   stretch  raises all that is off the ground by up to so many blocks
# A landmark's later parts replace its earlier ones. What grows only ever fills air.
mmo:
  realm:
    land:
      structures:
        oak:
          stretch: 2
          parts:
            - {block: oak_log, at: [0, 0, 0], to: [0, 4, 0]}
            - {block: oak_leaves, shape: ball, at: [-2, 3, -2], to: [2, 6, 2], chance: 0.93}
        birch:
          stretch: 2
          parts:
            - {block: birch_log, at: [0, 0, 0], to: [0, 5, 0]}
            - {block: birch_leaves, shape: ball, at: [-2, 3, -2], to: [2, 8, 2], chance: 0.9}
        great_oak:
          stretch: 3
          parts:
            - {block: dark_oak_log, at: [0, -1, 0], to: [1, 7, 1]}
            - {block: dark_oak_leaves, shape: ball, at: [-4, 6, -4], to: [5, 10, 5], chance: 0.92}
        willow:
          stretch: 1
          parts:
            - {block: mangrove_log, at: [0, 0, 0], to: [0, 5, 0]}
            - {block: mangrove_leaves, shape: ball, at: [-3, 5, -3], to: [3, 7, 3]}
            - {block: mangrove_leaves, at: [3, 3, 0], to: [3, 5, 0], around: 6, chance: 0.85}
        spruce:
          stretch: 3
          parts:
            - {block: spruce_log, at: [0, 0, 0], to: [0, 7, 0]}
            - {block: spruce_leaves, shape: cone, at: [-2, 3, -2], to: [2, 6, 2]}
            - {block: spruce_leaves, shape: cone, at: [-2, 6, -2], to: [2, 9, 2]}
            - {block: snow, at: [0, 10, 0]}
        dead_tree:
          stretch: 2
          parts:
            - {block: stripped_dark_oak_log, at: [0, 0, 0], to: [0, 4, 0]}
            - {block: stripped_dark_oak_wood, at: [1, 3, 0], around: 4, chance: 0.5}
        toadstool:
          stretch: 1
          parts:
            - {block: mushroom_stem, at: [0, 0, 0], to: [0, 3, 0]}
            - {block: red_mushroom_block, shape: cone, at: [-2, 4, -2], to: [2, 5, 2]}
        bush: {parts: [{block: [azalea_leaves, flowering_azalea_leaves], at: [0, 0, 0], to: [1, 0, 1], chance: 0.8}]}
        fallen_log: {parts: [{block: "oak_log[axis=x]", at: [-1, 0, 0], to: [1, 0, 0]}]}
        boulder: {parts: [{block: [mossy_cobblestone, andesite], shape: ball, at: [-1, -1, -1], to: [1, 1, 1]}]}
        cactus: {stretch: 2, parts: [{block: cactus, at: [0, 0, 0], to: [0, 1, 0]}]}
        hoodoo:
          stretch: 4
          parts:
            - {block: [terracotta, orange_terracotta], at: [0, -1, 0], to: [1, 4, 1]}
            - {block: red_terracotta, shape: cylinder, at: [-1, 5, -1], to: [2, 5, 2]}
        ice_spike: {stretch: 6, parts: [{block: packed_ice, shape: cone, at: [-1, -1, -1], to: [1, 6, 1]}]}
        basalt_spire: {stretch: 6, parts: [{block: basalt, shape: cone, at: [-1, -1, -1], to: [1, 4, 1]}]}
        vent: {parts: [{block: magma_block, at: [0, 0, 0]}, {block: shroomlight, at: [0, 1, 0], chance: 0.4}]}

        camp:
          parts:
            - {block: [dirt_path, dirt_path, coarse_dirt], shape: cylinder, at: [-7, -1, -7], to: [7, -1, 7]}
            - {block: dirt_path, at: [-1, -1, -19], to: [1, -1, 19]}
            - {block: dirt_path, at: [-19, -1, -1], to: [19, -1, 1]}
            # The palisade, and its four gates.
            - {block: spruce_log, shape: cylinder, at: [-18, 0, -18], to: [18, 1, 18], wall: 1}
            - {block: spruce_log, shape: cylinder, at: [-18, 2, -18], to: [18, 2, 18], wall: 1, chance: 0.5}
            - {block: stripped_spruce_log, at: [-3, 0, -18], to: [3, 4, -18]}
            - {block: stripped_spruce_log, at: [-3, 0, 18], to: [3, 4, 18]}
            - {block: stripped_spruce_log, at: [-18, 0, -3], to: [-18, 4, 3]}
            - {block: stripped_spruce_log, at: [18, 0, -3], to: [18, 4, 3]}
            - {block: air, at: [-2, 0, -19], to: [2, 3, 19]}
            - {block: air, at: [-19, 0, -2], to: [19, 3, 2]}
            - {block: lantern, at: [18, 5, 0], around: 4}
            # The hearth.
            - {block: [cobblestone, mossy_cobblestone], shape: cylinder, at: [-2, -1, -2], to: [2, -1, 2]}
            - {block: campfire, at: [0, 0, 0]}
            - {block: spruce_fence, at: [5, 0, 5], to: [5, 1, 5], around: 4}
            - {block: lantern, at: [5, 2, 5], around: 4}
            # Three tents and a forge.
            - {block: white_wool, shape: pyramid, at: [-12, 0, -12], to: [-6, 4, -6], wall: 1}
            - {block: air, at: [-9, 0, -8], to: [-9, 1, -6]}
            - {block: red_wool, shape: pyramid, at: [6, 0, -12], to: [12, 4, -6], wall: 1}
            - {block: air, at: [9, 0, -8], to: [9, 1, -6]}
            - {block: blue_wool, shape: pyramid, at: [-12, 0, 6], to: [-6, 4, 12], wall: 1}
            - {block: air, at: [-9, 0, 6], to: [-9, 1, 8]}
            - {block: stone_bricks, at: [7, -1, 7], to: [11, -1, 11]}
            - {block: spruce_log, at: [11, 0, 11], to: [11, 2, 11]}
            - {block: spruce_log, at: [7, 0, 11], to: [7, 2, 11]}
            - {block: spruce_log, at: [11, 0, 7], to: [11, 2, 7]}
            - {block: spruce_log, at: [7, 0, 7], to: [7, 2, 7]}
            - {block: dark_oak_planks, shape: pyramid, at: [6, 3, 6], to: [12, 5, 12]}
            - {block: anvil, at: [9, 0, 9]}
            - {block: [barrel, smithing_table, blast_furnace], at: [8, 0, 11], to: [10, 0, 11]}
            - {block: hay_block, at: [14, 0, 5], to: [15, 0, 6], around: 2, chance: 0.8}

        yard:
          parts:
            - {block: [sand, sand, sandstone], at: [-10, -1, -10], to: [10, -1, 10]}
            - {block: [stone_bricks, mossy_stone_bricks, cracked_stone_bricks], at: [-10, 0, -10], to: [10, 1, 10], wall: 1}
            - {block: air, at: [-10, 0, -1], to: [-10, 1, 1]}
            - {block: chiseled_stone_bricks, at: [10, 0, 10], to: [10, 3, 10], around: 4}
            - {block: lantern, at: [10, 4, 10], around: 4}
            - {block: hay_block, at: [8, 0, 5], around: 2}
            - {block: target, at: [8, 1, 5], around: 2}

        windmill:
          parts:
            - {block: [cobblestone, mossy_cobblestone], shape: cylinder, at: [-3, 0, -3], to: [3, 2, 3], wall: 1}
            - {block: white_terracotta, shape: cylinder, at: [-3, 3, -3], to: [3, 10, 3], wall: 1}
            - {block: spruce_planks, shape: cone, at: [-4, 11, -4], to: [4, 15, 4]}
            - {block: air, at: [3, 0, 0], to: [3, 1, 0]}
            - {block: oak_wood, at: [4, 10, 0], to: [5, 10, 0]}
            - {block: oak_wood, at: [5, 4, 0], to: [5, 16, 0]}
            - {block: oak_wood, at: [5, 10, -6], to: [5, 10, 6]}
            - {block: white_wool, at: [5, 12, 1], to: [5, 16, 2]}
            - {block: white_wool, at: [5, 4, -2], to: [5, 8, -1]}
            - {block: white_wool, at: [5, 8, 2], to: [5, 9, 6]}
            - {block: white_wool, at: [5, 11, -6], to: [5, 12, -2]}
            - {block: hay_block, at: [-2, 0, 5], to: [1, 0, 6], chance: 0.6}

        stone_circle:
          parts:
            - {block: [moss_block, mossy_cobblestone, grass_block], shape: cylinder, at: [-9, -1, -9], to: [9, -1, 9]}
            - {block: [stone, andesite, mossy_cobblestone], at: [8, 0, 0], to: [8, 4, 0], around: 10}
            - {block: [andesite, mossy_cobblestone], shape: cylinder, at: [-8, 5, -8], to: [8, 5, 8], wall: 1, chance: 0.8}
            - {block: chiseled_stone_bricks, at: [0, 0, 0]}
            - {block: amethyst_cluster, at: [0, 1, 0]}

        elder_tree:
          parts:
            - {block: [oak_leaves, oak_leaves, flowering_azalea_leaves], shape: ball, at: [-10, 16, -10], to: [10, 26, 10], chance: 0.9}
            - {block: oak_leaves, shape: ball, at: [4, 12, -4], to: [12, 17, 4], around: 5, chance: 0.9}
            - {block: oak_wood, shape: cone, at: [-4, 0, -4], to: [4, 5, 4]}
            - {block: oak_wood, shape: cylinder, at: [-2, 0, -2], to: [2, 20, 2]}
            - {block: oak_wood, at: [3, 11, -1], to: [5, 13, 1], around: 5, chance: 0.7}
            - {block: shroomlight, at: [8, 12, 0], around: 5}

        stilt_hut:
          parts:
            - {block: mangrove_log, at: [3, 0, 3], to: [3, 6, 3], around: 4}
            - {block: spruce_planks, at: [-4, 3, -4], to: [4, 3, 4]}
            - {block: [dark_oak_planks, spruce_planks], at: [-3, 4, -3], to: [3, 6, 3], wall: 1}
            - {block: [moss_block, dark_oak_planks], shape: pyramid, at: [-4, 7, -4], to: [4, 11, 4]}
            - {block: lime_stained_glass, at: [3, 5, 0], around: 4}
            - {block: air, at: [-3, 4, 0], to: [-3, 5, 0]}
            - {block: spruce_planks, at: [-5, 0, 0], to: [-5, 2, 0]}
            - {block: spruce_planks, at: [-6, 0, 0], to: [-6, 1, 0]}
            - {block: spruce_planks, at: [-7, 0, 0]}
            - {block: cauldron, at: [1, 4, 1]}
            - {block: jack_o_lantern, at: [5, 0, 4], around: 3}

        pyramid:
          parts:
            - {block: [sandstone, smooth_sandstone, sandstone], shape: pyramid, at: [-10, 0, -10], to: [10, 10, 10]}
            - {block: gold_block, at: [0, 10, 0], to: [0, 11, 0]}
            - {block: air, at: [-3, 0, -3], to: [3, 3, 3]}
            - {block: chiseled_sandstone, at: [-10, 0, -2], to: [-6, 3, 2]}
            - {block: air, at: [-10, 0, -1], to: [-3, 2, 1]}
            - {block: orange_glazed_terracotta, at: [-1, -1, -1], to: [1, -1, 1]}
            - {block: glowstone, at: [0, 4, 0]}
            - {block: cut_sandstone, at: [-13, 0, 4], to: [-13, 6, 4]}
            - {block: cut_sandstone, at: [-13, 0, -4], to: [-13, 6, -4]}

        watchtower:
          parts:
            - {block: &old_bricks [stone_bricks, stone_bricks, cracked_stone_bricks, cobblestone], shape: cylinder, at: [-4, -1, -4], to: [4, 13, 4]}
            - {block: air, shape: cylinder, at: [-3, 0, -3], to: [3, 12, 3]}
            - {block: *old_bricks, shape: cylinder, at: [-5, 13, -5], to: [5, 14, 5]}
            - {block: stone_bricks, at: [5, 15, 0], around: 10}
            - {block: air, at: [4, 0, -1], to: [4, 2, 1]}
            - {block: air, at: [4, 7, 0], to: [4, 8, 0], around: 4}
            - {block: soul_campfire, at: [0, 15, 0]}
            - {block: *old_bricks, shape: cylinder, at: [-8, 0, -8], to: [8, 0, 8], wall: 1, chance: 0.45}

        arena:
          parts:
            - {block: &dark_bricks [polished_blackstone_bricks, polished_blackstone_bricks, cracked_polished_blackstone_bricks], shape: cylinder, at: [-25, -1, -25], to: [25, -1, 25]}
            - {block: red_nether_bricks, shape: cylinder, at: [-13, -1, -13], to: [13, -1, 13], wall: 1}
            - {block: crying_obsidian, shape: cylinder, at: [-5, -1, -5], to: [5, -1, 5], wall: 1}
            - {block: gilded_blackstone, shape: cylinder, at: [-1, -1, -1], to: [1, -1, 1]}
            - {block: *dark_bricks, shape: cylinder, at: [-23, 0, -23], to: [23, 5, 23], wall: 2}
            - {block: *dark_bricks, shape: cylinder, at: [-23, 6, -23], to: [23, 6, 23], wall: 1, chance: 0.6}
            - {block: [deepslate_tiles, deepslate_bricks], shape: cylinder, at: [21, 0, 8], to: [23, 11, 10], around: 8}
            - {block: obsidian, shape: cone, at: [21, 12, 8], to: [23, 16, 10], around: 8}
            - {block: shroomlight, at: [21, 3, 4], around: 16}
            - {block: deepslate_tiles, at: [-4, 0, 21], to: [4, 8, 24]}
            - {block: air, at: [-2, 0, 20], to: [2, 5, 24]}
            - {block: soul_campfire, at: [-3, 9, 23]}
            - {block: soul_campfire, at: [3, 9, 23]}
            - {block: obsidian, at: [-2, 0, -21], to: [2, 7, -21]}
            - {block: gold_block, at: [-1, 8, -21], to: [1, 8, -21]}
            - {block: gilded_blackstone, at: [-1, 0, -20], to: [1, 0, -20]}
