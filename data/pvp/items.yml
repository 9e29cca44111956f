# Weapons, tools, shields and armour. `damage` is in health points (2 to a heart) and `speed` in full
# charges a second. An item that gives neither hits as the empty hand of the game does: 1 and 4.
pvp:
  items:
    air: {kind: plain, damage: 1, speed: 4} # the empty hand
    stick: {kind: plain, stack-size: 64}
    shield: {kind: shield, durability: 336, raise-ticks: 5}
    mace: {kind: mace, damage: 6, speed: 0.6, durability: 500, wear-per-hit: 1, wear-per-block: 2}
    bow: {kind: bow, use-ticks: 20, launch-speed: 3, durability: 384}
    crossbow: {kind: crossbow, use-ticks: 25, launch-speed: 3.15, durability: 465}
    trident: {kind: weapon, damage: 9, speed: 1.1, durability: 250, wear-per-hit: 1, wear-per-block: 2}

    wooden_sword:
      <<: &sword
        {kind: sword, speed: 1.6, wear-per-hit: 1, wear-per-block: 2, tool: sword, tier: 1,
         dig-speed: 15}
      damage: 4
      durability: 59
    golden_sword: {<<: *sword, damage: 4, durability: 32}
    stone_sword: {<<: *sword, damage: 5, durability: 131}
    copper_sword: {<<: *sword, damage: 5, durability: 190}
    iron_sword: {<<: *sword, damage: 6, durability: 250}
    diamond_sword: {<<: *sword, damage: 7, durability: 1561}
    netherite_sword: {<<: *sword, damage: 8, durability: 2031}

    wooden_axe:
      <<: &axe {kind: weapon, wear-per-hit: 2, wear-per-block: 1, guard-break-ticks: 100, tool: axe}
      damage: 7
      speed: 0.8
      durability: 59
      dig-speed: 2
    golden_axe: {<<: *axe, damage: 7, speed: 1.0, durability: 32, dig-speed: 12}
    stone_axe: {<<: *axe, damage: 9, speed: 0.8, durability: 131, dig-speed: 4}
    copper_axe: {<<: *axe, damage: 9, speed: 0.8, durability: 190, dig-speed: 5}
    iron_axe: {<<: *axe, damage: 9, speed: 0.9, durability: 250, dig-speed: 6}
    diamond_axe: {<<: *axe, damage: 9, speed: 1.0, durability: 1561, dig-speed: 8}
    netherite_axe: {<<: *axe, damage: 10, speed: 1.0, durability: 2031, dig-speed: 9}

    iron_pickaxe:
      <<: &pickaxe
        {kind: weapon, speed: 1.2, wear-per-hit: 2, wear-per-block: 1, tool: pickaxe, tier: 4}
      damage: 4
      durability: 250
      dig-speed: 6
      tier: 3
    diamond_pickaxe: {<<: *pickaxe, damage: 5, durability: 1561, dig-speed: 8}
    netherite_pickaxe: {<<: *pickaxe, damage: 6, durability: 2031, dig-speed: 9}

    leather_helmet: {kind: helmet, armor: 1, durability: 55}
    leather_chestplate: {kind: chestplate, armor: 3, durability: 80}
    leather_leggings: {kind: leggings, armor: 2, durability: 75}
    leather_boots: {kind: boots, armor: 1, durability: 65}

    copper_helmet: {kind: helmet, armor: 2, durability: 121}
    copper_chestplate: {kind: chestplate, armor: 4, durability: 176}
    copper_leggings: {kind: leggings, armor: 3, durability: 165}
    copper_boots: {kind: boots, armor: 1, durability: 143}

    golden_helmet: {kind: helmet, armor: 2, durability: 77}
    golden_chestplate: {kind: chestplate, armor: 5, durability: 112}
    golden_leggings: {kind: leggings, armor: 3, durability: 105}
    golden_boots: {kind: boots, armor: 1, durability: 91}

    chainmail_helmet: {kind: helmet, armor: 2, durability: 165}
    chainmail_chestplate: {kind: chestplate, armor: 5, durability: 240}
    chainmail_leggings: {kind: leggings, armor: 4, durability: 225}
    chainmail_boots: {kind: boots, armor: 1, durability: 195}

    iron_helmet: {kind: helmet, armor: 2, durability: 165}
    iron_chestplate: {kind: chestplate, armor: 6, durability: 240}
    iron_leggings: {kind: leggings, armor: 5, durability: 225}
    iron_boots: {kind: boots, armor: 2, durability: 195}

    diamond_helmet: {kind: helmet, armor: 3, toughness: 2, durability: 363}
    diamond_chestplate: {kind: chestplate, armor: 8, toughness: 2, durability: 528}
    diamond_leggings: {kind: leggings, armor: 6, toughness: 2, durability: 495}
    diamond_boots: {kind: boots, armor: 3, toughness: 2, durability: 429}

    netherite_helmet:
      <<: &netherite {toughness: 3, knockback-resistance: 0.1, fireproof: true}
      kind: helmet
      armor: 3
      durability: 407
    netherite_chestplate: {<<: *netherite, kind: chestplate, armor: 8, durability: 592}
    netherite_leggings: {<<: *netherite, kind: leggings, armor: 6, durability: 555}
    netherite_boots: {<<: *netherite, kind: boots, armor: 3, durability: 481}
