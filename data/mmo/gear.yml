# What items are to the MMO rules. Their damage, speed and armour come from the real-time items,
# which `items` here adds to or overrides for these rules alone.
mmo:
  items:
    blaze_rod: {kind: weapon, damage: 7, speed: 1.3} # a wand

  # A weapon that is not listed is PHYSICAL and NEUTRAL, as the pickaxes are. An entry may also give
  # any stat of combat.yml but health, which counts while the item is wielded or worn.
  gear:
    wooden_sword: &sword {damage-type: SHARP, identity: SWORD}
    golden_sword: *sword
    stone_sword: *sword
    copper_sword: *sword
    iron_sword: *sword
    diamond_sword: *sword
    netherite_sword: *sword

    wooden_axe: &axe {damage-type: SHARP, identity: AXE}
    golden_axe: *axe
    stone_axe: *axe
    copper_axe: *axe
    iron_axe: *axe
    diamond_axe: *axe
    netherite_axe: *axe

    mace: {damage-type: BLUNT, identity: MACE, attack-damage: 5}
    trident: {damage-type: PIERCE, identity: TRIDENT}
    bow: {damage-type: PIERCE}
    crossbow: {damage-type: PIERCE, penetration: 0.1}
    blaze_rod: {damage-type: ARCANE}

    leather_chestplate: {dodge-chance: 0.02}
    leather_boots: {dodge-chance: 0.02}
    chainmail_chestplate: {resist-sharp: 0.1}
    chainmail_leggings: {resist-sharp: 0.1}
    golden_helmet: {resist-arcane: 0.15}
    golden_chestplate: {resist-arcane: 0.15}
