# Food and potions. Using an item costs 1 AP, unless `ap` says otherwise. Any food also tames a
# wild animal. A potion's name may start with splash_, extended_ or strong_.
tactics:
  items:
    enchanted_golden_apple:
      class: food
      abilities: {restore: 100, absorption: {level: 4}, resistance: true, regeneration: true}
    golden_apple: {class: food, abilities: {heal: 8, absorption: true}}
    rabbit_stew: {class: food, abilities: {heal: 6}}
    cooked_beef: {class: food, abilities: {heal: 5}, aliases: [steak]}
    cooked_porkchop: {class: food, abilities: {heal: 5}}
    cooked_mutton: {class: food, abilities: {heal: 4}}
    cooked_salmon: {class: food, abilities: {heal: 4}}
    pumpkin_pie: {class: food, abilities: {heal: 4}}
    golden_carrot: {class: food, abilities: {heal: 4}}
    suspicious_stew: {class: food, abilities: {heal: 4}}
    mushroom_stew: {class: food, abilities: {heal: 4}}
    beetroot_soup: {class: food, abilities: {heal: 4}}
    bread: {class: food, abilities: {heal: 3}}
    cooked_chicken: {class: food, abilities: {heal: 3}}
    cooked_cod: {class: food, abilities: {heal: 3}}
    baked_potato: {class: food, abilities: {heal: 3}}
    honey_bottle: {class: food, abilities: {heal: 3}}
    cooked_rabbit: {class: food, abilities: {heal: 3}}
    apple: {class: food, abilities: {heal: 2}}
    carrot: {class: food, abilities: {heal: 2}}
    chorus_fruit: {class: food, abilities: {heal: 2}}
    rotten_flesh: {class: food, abilities: {heal: 2}}
    cookie: {class: food, abilities: {heal: 1}}
    melon_slice: {class: food, abilities: {heal: 1}}
    sweet_berries: {class: food, abilities: {heal: 1}}
    glow_berries: {class: food, abilities: {heal: 1}}
    dried_kelp: {class: food, abilities: {heal: 1}}
    beetroot: {class: food, abilities: {heal: 1}}
    spider_eye: {class: food, abilities: {heal: 1}}
    bone: {class: feed}
    wheat: {class: feed}

    healing_potion: {class: potion, special: true, abilities: {heal: 4}}
    harming_potion: {class: potion, special: true, abilities: {wound: 3}}
    speed_potion: {class: potion, special: true, abilities: {speed: true}, aliases: [swiftness_potion]}
    strength_potion: {class: potion, special: true, abilities: {strength: true}}
    resistance_potion: {class: potion, special: true, abilities: {resistance: true}}
    regeneration_potion: {class: potion, special: true, abilities: {regeneration: true}}
    fire_resistance_potion: {class: potion, special: true, abilities: {fire_resistance: true}}
    invisibility_potion: {class: potion, special: true, abilities: {invisibility: true}}
    water_breathing_potion: {class: potion, special: true, abilities: {water_breathing: true}}
    luck_potion: {class: potion, special: true, abilities: {luck: true}}
    haste_potion: {class: potion, special: true, abilities: {haste: true}}
    slow_falling_potion: {class: potion, special: true, abilities: {slow_falling: true}}
    poison_potion: {class: potion, special: true, abilities: {poison: true}}
    slowness_potion: {class: potion, special: true, abilities: {slowness: true}}
    weakness_potion: {class: potion, special: true, abilities: {weakness: true}}
    wither_potion: {class: potion, special: true, abilities: {wither: true}}
