# The realm's land and camp. `/combat reload` applies a change to a running server: one under `land`
# makes the island again. A key that is left out keeps the value shown here, and
# a list is replaced whole. x runs east and z south, and 20 ticks are a second.
mmo:
  realm:
    name: realm # for combat.xp.multipliers.world
    drop-ticks: 2400 # that an item lies on the ground
    claim-ticks: 300 # for which only the killer can pick loot up

    camp:
      blocks: 17 # how far from the start its comforts reach
      heal-share: 0.1 # of full health, each second
      mends: true # worn gear
      resupplies: true # one who has no weapon, or no food, gets the kit's again
      kit: # a new player's
        hand: stone_sword
        offhand: shield
        armor: [leather_chestplate, leather_boots]
        inventory: [{item: bread, count: 12}, {item: potion, potion: healing}]

    land:
      seed: 1 # any number or words. Each gives other hills, coasts, trees and dens
      radius: 192 # from 32 to 256
      sea-level: 12
      start: [0, 130] # where players arrive, and come back to life
      bridge: [spruce_planks]

      # Each biome has the ground that is nearest to its `at` points. `biome` is the game's own name
      # for it, which gives the client's colours and combat.yml's difficulty.
      #   height, hills, peaks   the mean height, and how far hills and ridges go from it
      #   terraces               cuts the slopes into steps so high
      #   surface, soil, shore, road, cap   a block, or a list to choose from by chance
      #   rock                   a list is laid in layers
      #   plants, afloat, growth blocks and structures, by their chance for each column
      biomes:
        - name: Sunlit Meadows
          biome: plains
          at: [[0, 128], [-70, 140], [70, 140], [0, 100], [-125, 135], [125, 135]]
          height: 17
          hills: 5
          surface: grass_block
          soil: dirt
          rock: &stone [stone, stone, andesite]
          shore: sand
          road: &path [dirt_path, dirt_path, dirt_path, dirt_path, coarse_dirt]
          plants: {short_grass: 0.16, poppy: 0.008, dandelion: 0.01, oxeye_daisy: 0.008, cornflower: 0.005}
          growth: {oak: 0.0016, birch: 0.0004, bush: 0.001, boulder: 0.0002}
        - name: Whisperwood
          biome: forest
          at: [[-60, 62], [-125, 70], [-115, 20], [-20, 38]]
          height: 20
          hills: 8
          surface: [moss_block, grass_block, grass_block, grass_block, grass_block, podzol]
          soil: dirt
          rock: *stone
          shore: gravel
          road: *path
          plants: {short_grass: 0.12, fern: 0.06, lily_of_the_valley: 0.006, red_mushroom: 0.003}
          growth: {oak: 0.011, birch: 0.007, great_oak: 0.002, bush: 0.003, fallen_log: 0.001}
        - name: Murkfen
          biome: swamp
          at: [[62, 52], [125, 65], [115, 22]]
          height: 12.7
          hills: 2.6
          surface: [grass_block, grass_block, grass_block, moss_block]
          soil: dirt
          rock: *stone
          shore: [clay, grass_block, grass_block, grass_block, moss_block]
          road: [packed_mud, packed_mud, coarse_dirt]
          plants: {short_grass: 0.12, blue_orchid: 0.012, brown_mushroom: 0.01, firefly_bush: 0.006}
          afloat: {lily_pad: 0.05}
          growth: {willow: 0.007, toadstool: 0.0015, dead_tree: 0.001}
        - name: Scorched Mesa
          biome: desert
          at: [[50, -22], [125, -40], [100, -85]]
          height: 21
          hills: 11
          peaks: 9
          terraces: 6
          surface: [sand]
          soil: sandstone
          rock: [terracotta, orange_terracotta, terracotta, yellow_terracotta, white_terracotta,
                 red_terracotta, terracotta, brown_terracotta]
          road: [smooth_sandstone, cut_sandstone, smooth_sandstone]
          cap: red_sand
          cap-above: 27
          plants: {dead_bush: 0.012, short_dry_grass: 0.02}
          growth: {cactus: 0.004, hoodoo: 0.0006}
        - name: Frostfang Peaks
          biome: snowy_taiga
          at: [[-45, -32], [-120, -40], [-110, -90]]
          height: 25
          hills: 7
          peaks: 26
          surface: snow_block
          soil: [stone]
          rock: [stone, stone, andesite, stone, diorite]
          shore: gravel
          road: [gravel, cobblestone, gravel]
          pools: packed_ice
          pool-share: 0.12
          growth: {spruce: 0.008, ice_spike: 0.0012}
        - name: The Ashlands
          biome: basalt_deltas
          at: [[0, -100], [-55, -140], [55, -140], [0, -150]]
          height: 22
          hills: 5
          peaks: 7
          surface: [netherrack, blackstone, blackstone, smooth_basalt, basalt]
          soil: blackstone
          rock: [basalt, blackstone]
          shore: [blackstone, gravel]
          road: [red_nether_bricks, red_nether_bricks, nether_bricks]
          pools: lava
          pool-share: 0.2
          growth: {basalt_spire: 0.003, dead_tree: 0.0012, vent: 0.001}
      sea: {name: The Grey Sea, biome: ocean, height: 5, hills: 2, surface: sand, soil: sand, rock: *stone}

      # Each stands on level ground of so many `blocks`, where only an area's mobs spawn.
      # `fray data structures` prints the structures. Add your own under `structures:` here.
      landmarks:
        - {name: Hearthstone Camp, structure: camp, at: [0, 125], blocks: 19}
        - {name: The Old Yard, structure: yard, at: [46, 140], blocks: 15}
        - {name: Miller's Rest, structure: windmill, at: [-52, 122], blocks: 7}
        - {name: The Standing Stones, structure: stone_circle, at: [-70, 62], blocks: 11}
        - {name: The Elder Tree, structure: elder_tree, at: [-122, 38], blocks: 8}
        - {name: Hag's Hollow, structure: stilt_hut, at: [84, 48], blocks: 8}
        - {name: Tomb of the Sun, structure: pyramid, at: [88, -38], blocks: 15}
        - {name: The Last Watch, structure: watchtower, at: [-72, -48], blocks: 9}
        - {name: The Hollow Throne, structure: arena, at: [0, -128], blocks: 27}

      # Each runs through its points in turn.
      roads:
        - [[0, 112], [0, 100], [-58, 70], [-70, 62], [-54, 54], [5, 48], [72, 56], [66, 10],
           [68, -30], [10, -32], [-58, -42], [-50, -72], [0, -90], [0, -104]]
        - [[12, 125], [34, 140]]
        - [[-12, 125], [-46, 124]]
        - [[-78, 58], [-116, 42]]
