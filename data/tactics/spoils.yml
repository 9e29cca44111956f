# After a win in the campaign, the hero gets one to three draws of the biome's supplies, and picks one
# of three draws of its prizes. A piece of armour comes with another of its set.
tactics:
  loot:
    leather_armor: [leather_helmet, leather_chestplate, leather_leggings, leather_boots]
    chainmail_armor: [chainmail_helmet, chainmail_chestplate, chainmail_leggings, chainmail_boots]
    copper_armor: [copper_helmet, copper_chestplate, copper_leggings, copper_boots]
    golden_armor: [golden_helmet, golden_chestplate, golden_leggings, golden_boots]
    iron_armor: [iron_helmet, iron_chestplate, iron_leggings, iron_boots]
    diamond_armor: [diamond_helmet, diamond_chestplate, diamond_leggings, diamond_boots]
    netherite_armor: [netherite_helmet, netherite_chestplate, netherite_leggings, netherite_boots]
    downs_supplies:
      - {item: {item: bread, count: 2}, weight: 3}
      - {item: {item: apple, count: 3}, weight: 2}
      - {item: {item: carrot, count: 3}}
      - {item: {item: cooked_chicken, count: 2}, weight: 2}
      - {item: {item: cooked_mutton, count: 2}}
      - {item: {item: baked_potato, count: 2}}
      - {item: {item: sweet_berries, count: 4}}
      - {item: {item: cookie, count: 4}}
      - {item: {item: mushroom_stew, count: 2}}
      - {item: {item: arrow, count: 6}, weight: 2}
      - {item: {item: egg, count: 4}}
      - {item: {item: wheat, count: 2}}
      - stick
      - cobweb
      - healing_potion
    necropolis_supplies:
      - {item: {item: cooked_rabbit, count: 2}, weight: 2}
      - {item: {item: rabbit_stew, count: 2}}
      - {item: {item: melon_slice, count: 5}}
      - {item: {item: beetroot, count: 5}}
      - {item: {item: beetroot_soup, count: 2}}
      - {item: {item: bread, count: 3}, weight: 2}
      - {item: {item: arrow, count: 8}, weight: 2}
      - {item: {item: bone, count: 2}}
      - tnt
      - {item: {item: cobweb, count: 2}}
      - bamboo
      - {item: healing_potion, weight: 2}
      - milk_bucket
      - speed_potion
    abbey_supplies:
      - {item: {item: cooked_cod, count: 3}, weight: 2}
      - {item: {item: cooked_salmon, count: 3}, weight: 2}
      - {item: {item: pumpkin_pie, count: 2}}
      - {item: {item: suspicious_stew, count: 2}}
      - {item: {item: glow_berries, count: 6}}
      - {item: {item: arrow, count: 8}}
      - {item: {item: snowball, count: 4}}
      - {item: {item: powder_snow_bucket, count: 2}}
      - {item: {item: healing_potion, count: 2}, weight: 2}
      - fire_resistance_potion
      - water_breathing_potion
      - golden_apple
    foundry_supplies:
      - {item: {item: cooked_porkchop, count: 3}, weight: 3}
      - {item: {item: golden_carrot, count: 3}, weight: 2}
      - {item: {item: arrow, count: 10}}
      - {item: {item: fire_charge, count: 3}}
      - {item: fire_resistance_potion, weight: 2}
      - {item: strong_healing_potion, weight: 2}
      - golden_apple
      - strength_potion
      - water_bucket
      - milk_bucket
    brink_supplies:
      - {item: {item: cooked_beef, count: 3}, weight: 3}
      - {item: {item: chorus_fruit, count: 5}}
      - {item: {item: golden_carrot, count: 4}}
      - {item: {item: ender_pearl, count: 2}}
      - {item: {item: arrow, count: 12}}
      - {item: strong_healing_potion, weight: 2}
      - {item: golden_apple, weight: 2}
      - slow_falling_potion
      - resistance_potion
      - haste_potion
    downs_prizes:
      - {table: leather_armor, weight: 3}
      - {table: chainmail_armor, weight: 3}
      - {table: copper_armor, weight: 2}
      - {item: iron_sword, weight: 3}
      - {item: stone_axe, weight: 2}
      - iron_axe
      - {item: bow, weight: 2}
      - {item: shield, weight: 3}
      - golden_sword
      - iron_shovel
      - iron_hoe
      - {item: {item: golden_apple, count: 2}}
      - {item: {item: tnt, count: 3}}
      - fishing_rod
      - {table: horns}
    necropolis_prizes:
      - {table: iron_armor, weight: 4}
      - {table: golden_armor, weight: 2}
      - {table: chainmail_armor, weight: 2}
      - {table: copper_armor}
      - {item: {item: iron_sword, enchantments: {sharpness: 1}}, weight: 2}
      - {item: {item: iron_sword, enchantments: {smite: 2}}}
      - diamond_sword
      - {item: iron_axe, weight: 2}
      - {item: crossbow, weight: 2}
      - {item: {item: bow, enchantments: {power: 1}}}
      - {item: shield, weight: 2}
      - breeze_rod
      - {item: {item: golden_apple, count: 2}}
      - iron_golem_spawn_egg
      - {table: horns, weight: 2}
    abbey_prizes:
      - {table: iron_armor, weight: 3}
      - {table: diamond_armor, weight: 3}
      - {item: turtle_helmet, weight: 2}
      - {item: diamond_sword, weight: 3}
      - {item: diamond_axe, weight: 2}
      - {item: trident, weight: 2}
      - {item: {item: trident, enchantments: {channeling: 1}}}
      - {item: {item: bow, enchantments: {power: 2}}}
      - {item: {item: crossbow, enchantments: {piercing: 2}}}
      - fire_coral
      - diamond_shovel
      - diamond_hoe
      - shield
      - totem_of_undying
      - {item: {item: golden_apple, count: 3}}
      - {item: {item: snow_golem_spawn_egg, count: 2}}
      - {table: horns, weight: 2}
    foundry_prizes:
      - {table: diamond_armor, weight: 5}
      - {table: netherite_armor, weight: 2}
      - {item: {item: diamond_sword, enchantments: {sharpness: 2}}, weight: 2}
      - netherite_sword
      - {item: netherite_axe, weight: 2}
      - {item: mace, weight: 2}
      - blaze_rod
      - {item: {item: trident, enchantments: {impaling: 3}}}
      - {item: {item: bow, enchantments: {power: 3, flame: 1}}}
      - {item: {item: crossbow, enchantments: {quick_charge: 1}}}
      - shield
      - totem_of_undying
      - {item: {item: golden_apple, count: 3}}
      - {table: horns}
    brink_prizes:
      - {table: netherite_armor, weight: 5}
      - {table: diamond_armor, weight: 2}
      - {item: {item: netherite_sword, enchantments: {sharpness: 3}}, weight: 2}
      - {item: {item: netherite_axe, enchantments: {sharpness: 3}}}
      - {item: {item: mace, enchantments: {density: 2}}, weight: 2}
      - {item: {item: trident, enchantments: {loyalty: 2, impaling: 3}}}
      - {item: {item: bow, enchantments: {power: 4, infinity: 1}}}
      - {item: {item: crossbow, enchantments: {multishot: 1, quick_charge: 1}}}
      - netherite_shovel
      - netherite_hoe
      - shield
      - {item: enchanted_golden_apple, weight: 2}
      - {item: totem_of_undying, weight: 2}
      - {table: horns}
