# Tables to draw from. An entry is an item or an earlier table, with a weight of 1 unless given.
tactics:
  loot:
    common_catch: [cooked_cod, cooked_salmon, dried_kelp, bone, stick, dead_coral, coral_fan]
    useful_catch: [{item: {item: arrow, count: 4}}, tube_coral, bubble_coral, water_breathing_potion, healing_potion]
    good_catch: [brain_coral, horn_coral, fire_coral, bow, golden_apple]
    rare_catch: [trident, turtle_helmet, enchanted_golden_apple, totem_of_undying]
    fishing:
      - {table: common_catch, weight: 50}
      - {table: useful_catch, weight: 25}
      - {table: good_catch, weight: 15}
      - {table: rare_catch, weight: 10}
    horns:
      - ponder_goat_horn
      - sing_goat_horn
      - seek_goat_horn
      - feel_goat_horn
      - admire_goat_horn
      - call_goat_horn
      - yearn_goat_horn
      - dream_goat_horn
    brews: [healing_potion, speed_potion, fire_resistance_potion, splash_poison_potion, splash_weakness_potion]
