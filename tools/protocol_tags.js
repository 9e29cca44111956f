// The tags that the server sends. minecraft-data has none, so each is defined here as a test on
// the entries of its registry.

/**
 * @typedef {object} Entry
 * @property {number} id
 * @property {string} name without the "minecraft:" prefix
 * @property {string} [material] blocks: the kinds of tool that speed up digging
 * @property {Record<string, boolean>} [harvestTools] blocks: the ids of the items that get a drop
 * @property {string[]} [enchantCategories] items
 *
 * @typedef {(entry: Entry) => boolean} Test
 * @typedef {Record<string, Test>} Tags
 */

/**
 * @param {string} patterns regular expressions for whole names, with spaces between them
 * @returns {Test}
 */
export function named(patterns) {
  const expression = new RegExp(`^(${patterns.trim().split(/\s+/).join('|')})$`)
  return (entry) => expression.test(entry.name)
}

/** @type {Test} */
const nothing = () => false

/**
 * @param {Entry[]} items
 * @returns {Tags}
 */
function diggingTags(items) {
  /** @type {(block: Entry, tool: string) => boolean} */
  const dropsFor = (block, tool) =>
    items.some((item) => item.name === tool && block.harvestTools?.[item.id])
  /** @type {(tool: string) => Test} */
  const mineable = (tool) => (block) =>
    (block.material ?? '').split(';').includes(`mineable/${tool}`) ||
    // `material` mislabels the blocks that need a good pickaxe, but their drops give them away.
    dropsFor(block, `netherite_${tool}`)
  /** @type {(tier: string) => Test} */
  const tooHardFor = (tier) => (block) =>
    dropsFor(block, 'netherite_pickaxe') && !dropsFor(block, `${tier}_pickaxe`)

  return {
    'mineable/axe': mineable('axe'),
    'mineable/hoe': mineable('hoe'),
    'mineable/pickaxe': mineable('pickaxe'),
    'mineable/shovel': mineable('shovel'),
    incorrect_for_wooden_tool: tooHardFor('wooden'),
    incorrect_for_gold_tool: tooHardFor('golden'),
    incorrect_for_stone_tool: tooHardFor('stone'),
    incorrect_for_copper_tool: tooHardFor('copper'),
    incorrect_for_iron_tool: tooHardFor('iron'),
    incorrect_for_diamond_tool: tooHardFor('diamond'),
    incorrect_for_netherite_tool: tooHardFor('netherite'),
    sword_efficient: (block) => /leaves|plant|gourd/.test(block.material ?? ''),
    sword_instantly_mines: (block) => block.material === 'sword_instantly_mines',
  }
}

/**
 * @param {Entry[]} items
 * @returns {Tags}
 */
function enchantableTags(items) {
  const categories = new Set(items.flatMap((item) => item.enchantCategories ?? []))
  /** @type {Tags} */
  const tags = { 'enchantable/chest_armor': named('.*_chestplate') }
  for (const category of [...categories].sort()) {
    tags[`enchantable/${category}`] = (item) => item.enchantCategories?.includes(category) ?? false
  }
  return tags
}

/**
 * The tags that registry entries name, without which a client refuses to join, and those by which
 * it predicts swimming, climbing, digging and drawing a bow.
 *
 * @param {Entry[]} items
 * @returns {Record<string, Tags>} by registry
 */
export function defineTags(items) {
  return {
    block: {
      ...diggingTags(items),
      air: named('air void_air cave_air'),
      blocks_wind_charge_explosions: named('barrier bedrock'),
      climbable: named('ladder vine scaffolding (weeping|twisting|cave)_vines(_plant)?'),
      fence_gates: named('.*_fence_gate'),
      fences: named('.*_fence'),
      infiniburn_end: named('netherrack magma_block bedrock'),
      infiniburn_nether: named('netherrack magma_block'),
      infiniburn_overworld: named('netherrack magma_block'),
      leaves: named('.*_leaves'),
      lightning_rods: named('.*lightning_rod'),
      soul_speed_blocks: named('soul_sand soul_soil'),
      walls: named('.*_wall'),
      wool: named('.*_wool'),
    },
    damage_type: {
      burn_from_stepping: named('campfire hot_floor'),
      bypasses_invulnerability: named('out_of_world generic_kill'),
      is_explosion: named('fireworks explosion player_explosion bad_respawn_point'),
      is_fall: named('fall ender_pearl stalagmite'),
      is_fire: named('in_fire campfire on_fire lava hot_floor .*fireball'),
      is_projectile: named(
        'arrow trident mob_projectile .*fireball wither_skull thrown wind_charge',
      ),
    },
    dialog: { pause_screen_additions: nothing, quick_actions: nothing },
    enchantment: {
      curse: named('.*_curse'),
      'exclusive_set/armor': named('.*protection'),
      'exclusive_set/boots': named('frost_walker depth_strider'),
      'exclusive_set/bow': named('infinity mending'),
      'exclusive_set/crossbow': named('multishot piercing'),
      'exclusive_set/damage': named('sharpness smite bane_of_arthropods impaling density breach'),
      'exclusive_set/mining': named('fortune silk_touch'),
      'exclusive_set/riptide': named('loyalty channeling'),
    },
    entity_type: {
      arrows: named('arrow spectral_arrow'),
      sensitive_to_bane_of_arthropods: named('bee endermite silverfish spider cave_spider'),
      sensitive_to_impaling: named(`axolotl cod dolphin .*guardian .*nautilus pufferfish salmon
        .*squid tadpole tropical_fish turtle`),
      sensitive_to_smite: named(`bogged drowned .*husk parched phantom .*skeleton skeleton_horse
        stray wither zoglin zombi.*`),
    },
    fluid: { lava: named('.*lava'), water: named('.*water') },
    item: { ...enchantableTags(items), arrows: named('arrow (tipped|spectral)_arrow') },
    timeline: {
      in_end: named('villager_schedule'),
      in_nether: named('villager_schedule'),
      in_overworld: named('villager_schedule day moon early_game'),
    },
  }
}
