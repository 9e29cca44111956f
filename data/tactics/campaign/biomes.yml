# The biomes, in order. `ground` covers a percentage of the board with patches of a tile. `enemies`
# come in by the order listed. `extra` toughens them, and the hero's allies too.
tactics:
  campaign:
    biomes:
      downs:
        title: The Bramble Downs
        story: Something has driven the flocks off the hills, and the dead have come up to graze in their place.
        side: 8
        ground:
          - {tile: obstacle, percent: 7}
          - {tile: tall_grass, percent: 9, patch: 3}
          - {tile: water, percent: 6, patch: 4}
        enemies: [zombie, skeleton, pillager, creeper, goat, spider, witch]
        animals: [wolf, wolf, fox, bee, goat]
        enemy-count: 2
        extra: {health-percent: 170}
        boss: old_bramblehorn
        boss-extra: {health-percent: 470, attack: 2}
        escorts: [spider, skeleton, pillager]
        escort-extra: {health-percent: 300, attack: 1}
        emeralds: 3
        supplies: downs_supplies
        prizes: downs_prizes
      necropolis:
        title: The Sunken Necropolis
        story: The sand has been taking this city for a thousand years. One keeper has yet to hear that it is closed.
        side: 9
        ground:
          - {tile: wall, percent: 5, patch: 2}
          - {tile: obstacle, percent: 5}
          - {tile: web, percent: 4}
          - {tile: void, percent: 3, patch: 2}
        enemies: [husk, skeleton, cave_spider, silverfish, illusioner, vindicator, evoker, breeze]
        animals: [llama, cat, fox]
        enemy-count: 3
        extra: {health-percent: 280, attack: 4}
        boss: dune_sexton
        boss-extra: {health-percent: 1220, attack: 6}
        escorts: [husk, vindicator, cave_spider]
        escort-extra: {health-percent: 650, attack: 4}
        emeralds: 4
        supplies: necropolis_supplies
        prizes: necropolis_prizes
      abbey:
        title: The Frozen Abbey
        story: The sea came in during evensong and never left. At low tide, under the ice, a bell still keeps the hours.
        side: 10
        ground:
          - {tile: deep_water, percent: 6, patch: 4}
          - {tile: water, percent: 12, patch: 6}
          - {tile: obstacle, percent: 5}
          - {tile: powder_snow, percent: 4, patch: 2}
        enemies: [drowned, stray, guardian, pufferfish, slime, witch, ravager]
        animals: [goat, fox, cat, wolf]
        enemy-count: 4
        extra: {health-percent: 380, attack: 5, defense: 1}
        boss: brine_abbess
        boss-extra: {health-percent: 1950, attack: 9, defense: 1}
        escorts: [drowned, stray, ravager]
        escort-extra: {health-percent: 780, attack: 7}
        emeralds: 5
        supplies: abbey_supplies
        prizes: abbey_prizes
      foundry:
        title: The Slagworks
        story: Nobody has ordered iron from these furnaces in an age. The foreman does not see why that should stop the work.
        side: 11
        ground:
          - {tile: lava, percent: 8, patch: 4}
          - {tile: obstacle, percent: 6, patch: 2}
          - {tile: fire, percent: 2}
        enemies: [piglin, magma_cube, hoglin, zombified_piglin, blaze, ghast, wither_skeleton]
        animals: [wolf, llama]
        enemy-count: 4
        extra: {health-percent: 460, attack: 6, defense: 1}
        boss: slag_foreman
        boss-extra: {health-percent: 2800, attack: 14, defense: 2}
        escorts: [piglin, hoglin, blaze]
        escort-extra: {health-percent: 1400, attack: 12}
        emeralds: 6
        supplies: foundry_supplies
        prizes: foundry_prizes
      brink:
        title: The Brink
        story: Here the ground runs out. Someone still walks the edge each night, lighting lamps for ships that will never come.
        side: 12
        ground:
          - {tile: void, percent: 9, patch: 5}
          - {tile: wall, percent: 3}
          - {tile: obstacle, percent: 3}
        enemies: [endermite, phantom, shulker, enderman, evoker, warden]
        animals: [cat, bee]
        enemy-count: 4
        extra: {health-percent: 560, attack: 7, defense: 2}
        boss: last_lamplighter
        boss-extra: {health-percent: 3500, attack: 15, defense: 2}
        escorts: [phantom, enderman, shulker]
        escort-extra: {health-percent: 1700, attack: 13}
        emeralds: 7
        supplies: brink_supplies
        prizes: brink_prizes
