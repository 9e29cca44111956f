# Traders and their prices. One offers three to five of the wares that are sold `from` this biome `to`
# that one, and so many `enchantments` and `trims`. All of them buy and repair.
tactics:
  campaign:
    trader-percent: 35 # the chance of one in camp. One always comes before a boss, and after.
    markup-percent: 35 # on every price, for each biome after the first
    resale-percent: 40 # of the base price, rounded up, when the hero sells
    repair-price: 4 # of an item that is wholly worn

    enchantment-prices: # for each level
      sharpness: 4
      smite: 2
      bane_of_arthropods: 1
      fire_aspect: 5
      knockback: 2
      sweeping_edge: 3
      looting: 2
      power: 3
      flame: 4
      infinity: 5
      punch: 2
      quick_charge: 4
      multishot: 4
      piercing: 2
      density: 3
      breach: 2
      wind_burst: 3
      impaling: 3
      channeling: 3
      loyalty: 2
      riptide: 2
      protection: 2
      fire_protection: 1
      thorns: 2
      feather_falling: 1

    # Trimming one piece costs its pattern's price and its material's.
    trim-prices:
      sentry: 2
      dune: 1
      coast: 1
      wild: 20
      ward: 3
      eye: 4
      vex: 2
      tide: 5
      snout: 2
      rib: 1
      spire: 2
      wayfinder: 2
      shaper: 2
      silence: 2
      raiser: 1
      host: 2
      flow: 3
      bolt: 2
    material-prices:
      iron: 1
      copper: 1
      gold: 1
      lapis: 1
      emerald: 20
      diamond: 2
      netherite: 1
      redstone: 1
      amethyst: 4
      quartz: 1
      resin: 1

    traders:
      weaponsmith:
        enchantments: 2
        wares:
          - {item: wooden_sword, price: 2, to: 1}
          - {item: stone_sword, price: 3, to: 1}
          - {item: iron_sword, price: 5, to: 3}
          - {item: golden_sword, price: 4, to: 3}
          - {item: diamond_sword, price: 10, from: 2}
          - {item: netherite_sword, price: 16, from: 4}
          - {item: wooden_axe, price: 2, to: 1}
          - {item: stone_axe, price: 3, to: 2}
          - {item: iron_axe, price: 5, to: 3}
          - {item: golden_axe, price: 4, to: 3}
          - {item: diamond_axe, price: 10, from: 2}
          - {item: netherite_axe, price: 14, from: 4}
          - {item: trident, price: 12, from: 3}
          - {item: mace, price: 24, from: 3}
          - {item: shield, price: 4}
      armorer:
        enchantments: 2
        trims: 2
        wares:
          - {item: leather_helmet, price: 1, to: 1}
          - {item: leather_chestplate, price: 2, to: 1}
          - {item: leather_leggings, price: 1, to: 1}
          - {item: leather_boots, price: 1, to: 1}
          - {item: chainmail_helmet, price: 2, to: 2}
          - {item: chainmail_chestplate, price: 3, to: 2}
          - {item: chainmail_leggings, price: 2, to: 2}
          - {item: chainmail_boots, price: 2, to: 2}
          - {item: copper_helmet, price: 3, to: 3}
          - {item: copper_chestplate, price: 4, to: 3}
          - {item: copper_leggings, price: 3, to: 3}
          - {item: copper_boots, price: 3, to: 3}
          - {item: golden_helmet, price: 3, from: 2, to: 3}
          - {item: golden_chestplate, price: 4, from: 2, to: 3}
          - {item: golden_leggings, price: 3, from: 2, to: 3}
          - {item: golden_boots, price: 3, from: 2, to: 3}
          - {item: iron_helmet, price: 3, to: 3}
          - {item: iron_chestplate, price: 4, to: 3}
          - {item: iron_leggings, price: 3, to: 3}
          - {item: iron_boots, price: 3, to: 3}
          - {item: diamond_helmet, price: 6, from: 3}
          - {item: diamond_chestplate, price: 7, from: 3}
          - {item: diamond_leggings, price: 6, from: 3}
          - {item: diamond_boots, price: 6, from: 3}
          - {item: netherite_helmet, price: 9, from: 4}
          - {item: netherite_chestplate, price: 10, from: 4}
          - {item: netherite_leggings, price: 9, from: 4}
          - {item: netherite_boots, price: 9, from: 4}
          - {item: turtle_helmet, price: 6, from: 2}
          - {item: shield, price: 4}
      fletcher:
        enchantments: 2
        wares:
          - {item: bow, price: 3}
          - {item: crossbow, price: 6}
          - {item: {item: arrow, count: 16}, price: 2}
          - {item: {item: snowball, count: 4}, price: 1}
          - {item: {item: egg, count: 6}, price: 1}
          - {item: {item: wind_charge, count: 3}, price: 2}
          - {item: {item: fire_charge, count: 2}, price: 2}
          - {item: {item: ender_pearl, count: 2}, price: 3}
          - {item: {item: scaffolding, count: 2}, price: 1}
          - {item: stick, price: 1, to: 1}
          - {item: bamboo, price: 2, to: 2}
          - {item: breeze_rod, price: 9, from: 2}
          - {item: blaze_rod, price: 9, from: 3}
      cook:
        wares:
          - {item: {item: bread, count: 3}, price: 1}
          - {item: {item: cooked_beef, count: 3}, price: 3}
          - {item: {item: cooked_porkchop, count: 3}, price: 3}
          - {item: {item: cooked_mutton, count: 3}, price: 2}
          - {item: {item: cooked_chicken, count: 3}, price: 1}
          - {item: {item: rabbit_stew, count: 2}, price: 2}
          - {item: {item: pumpkin_pie, count: 3}, price: 2}
          - {item: {item: golden_carrot, count: 3}, price: 2}
          - {item: {item: honey_bottle, count: 3}, price: 1}
          - {item: golden_apple, price: 4}
          - {item: enchanted_golden_apple, price: 12, from: 3}
          - {item: milk_bucket, price: 1}
          - {item: campfire, price: 1}
          - {item: {item: wheat, count: 3}, price: 1}
      cleric:
        wares:
          - {item: {item: healing_potion, count: 2}, price: 2}
          - {item: strong_healing_potion, price: 3, from: 2}
          - {item: speed_potion, price: 2}
          - {item: strength_potion, price: 3}
          - {item: strong_strength_potion, price: 5, from: 3}
          - {item: resistance_potion, price: 3}
          - {item: extended_resistance_potion, price: 5, from: 3}
          - {item: regeneration_potion, price: 2}
          - {item: extended_regeneration_potion, price: 3}
          - {item: fire_resistance_potion, price: 2}
          - {item: invisibility_potion, price: 5}
          - {item: water_breathing_potion, price: 1}
          - {item: luck_potion, price: 1}
          - {item: haste_potion, price: 3}
          - {item: slow_falling_potion, price: 1}
          - {item: splash_healing_potion, price: 2}
          - {item: splash_harming_potion, price: 2}
          - {item: splash_poison_potion, price: 2}
          - {item: splash_slowness_potion, price: 1}
          - {item: splash_weakness_potion, price: 2}
          - {item: splash_wither_potion, price: 4, from: 2}
          - {item: totem_of_undying, price: 14, from: 2}
      librarian:
        enchantments: 4
        wares:
          - {item: bell, price: 4}
          - {item: jukebox, price: 2}
          - {item: red_banner, price: 2}
          - {item: blue_banner, price: 2}
          - {item: yellow_banner, price: 2}
          - {item: green_banner, price: 2}
          - {item: purple_banner, price: 2}
          - {item: black_banner, price: 2}
          - {item: ponder_goat_horn, price: 5}
          - {item: sing_goat_horn, price: 8}
          - {item: seek_goat_horn, price: 7}
          - {item: feel_goat_horn, price: 5}
          - {item: admire_goat_horn, price: 6}
          - {item: call_goat_horn, price: 4}
          - {item: yearn_goat_horn, price: 7}
          - {item: dream_goat_horn, price: 4}
      toolsmith:
        trims: 4
        wares:
          - {item: wooden_pickaxe, price: 1, to: 1}
          - {item: stone_pickaxe, price: 1, to: 2}
          - {item: golden_pickaxe, price: 1, to: 2}
          - {item: iron_pickaxe, price: 2, from: 2, to: 4}
          - {item: diamond_pickaxe, price: 3, from: 3}
          - {item: netherite_pickaxe, price: 4, from: 4}
          - {item: wooden_shovel, price: 1, to: 1}
          - {item: stone_shovel, price: 1, to: 2}
          - {item: golden_shovel, price: 1, to: 2}
          - {item: iron_shovel, price: 2, from: 2, to: 4}
          - {item: diamond_shovel, price: 3, from: 3}
          - {item: netherite_shovel, price: 4, from: 4}
          - {item: wooden_hoe, price: 1, to: 1}
          - {item: stone_hoe, price: 1, to: 2}
          - {item: golden_hoe, price: 1, to: 2}
          - {item: iron_hoe, price: 2, from: 2, to: 4}
          - {item: diamond_hoe, price: 3, from: 3}
          - {item: netherite_hoe, price: 4, from: 4}
          - {item: flint_and_steel, price: 3}
          - {item: {item: anvil, count: 2}, price: 2}
          - {item: {item: tnt, count: 2}, price: 3}
          - {item: lava_bucket, price: 2}
          - {item: iron_golem_spawn_egg, price: 8, from: 2}
      beachcomber:
        trims: 2
        wares:
          - {item: fishing_rod, price: 3}
          - {item: water_bucket, price: 1}
          - {item: tube_coral, price: 2}
          - {item: brain_coral, price: 4}
          - {item: bubble_coral, price: 2}
          - {item: fire_coral, price: 6, from: 2}
          - {item: horn_coral, price: 5}
          - {item: dead_coral, price: 1}
          - {item: coral_fan, price: 1}
          - {item: trident, price: 12, from: 2}
          - {item: {item: cobweb, count: 2}, price: 2}
          - {item: {item: powder_snow_bucket, count: 2}, price: 3}
          - {item: {item: honey_block, count: 2}, price: 1}
          - {item: snow_golem_spawn_egg, price: 4}
          - {item: {item: bone, count: 3}, price: 1}
