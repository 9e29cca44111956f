# /play tactics: which of Minecraft's things stand for those of the game. Nothing here changes a rule;
# for that there is --content. A key that is left out keeps its default, and /reload reads this again.
version: 1

seed: 0 # of every new campaign; 0 draws one for each
pace: normal # slow, normal, fast or instant, until a player chooses their own

# The plates that are laid on tiles.
highlights:
  reachable: light_blue_stained_glass
  in-range: magenta_concrete # of the weapon
  aimed: magenta_stained_glass # the range of an item
  target: orange_concrete
  affected: yellow_concrete
  marked: red_concrete
  trail: white_concrete
  cursor: white_stained_glass
  refused: gray_stained_glass
  fuse: tnt

# `ground` takes the place of the floor, from the top down. One of `above` stands on it, and anyone
# there is `stand` blocks up. A tile that is not here looks like one with the same traits.
tiles:
  floor: {}
  obstacle: {above: cobblestone, stand: 1}
  wall: {above: stone_bricks, stand: 1}
  debris: {above: [cobblestone, tuff], stand: 1, flies: true}
  water: {ground: [water, sand], stand: -0.35}
  deep_water: {ground: [water, water, water, black_concrete], stand: -0.8}
  void: {ground: [air, black_concrete], stand: -1}
  lava: {ground: [lava, magma_block], stand: -0.25}
  fire: {ground: netherrack, above: fire}
  powder_snow: {ground: powder_snow, above: "snow[layers=2]"}
  tall_grass: {ground: moss_block, above: bush}
  web: cobweb
  campfire: {above: campfire, stand: 0.44}
  honey: {ground: honey_block}
  banner: white_banner # white takes the colour of the item
  scaffolding: {above: scaffolding, stand: 1}
  brambles: {ground: podzol, above: "sweet_berry_bush[age=3]"}
  grave: {ground: soul_sand, above: skeleton_skull}
  blasting_cap: {ground: tnt, above: stone_pressure_plate}
  lantern: soul_lantern
  unknown: {ground: amethyst_block}

# By the campaign's names. A biome that is not here borrows the look of one that is.
biomes:
  downs:
    sky: plains # the Minecraft biome, which tints the grass, the water and the sky
    floor: [grass_block, green_terracotta] # laid in turn
    rim: [mossy_stone_bricks, stone_bricks, cracked_stone_bricks]
    land: [grass_block, grass_block, grass_block, grass_block, moss_block]
    soil: dirt
    rock: stone
    pool: water
    hills: 3
    plants: [short_grass, short_grass, short_grass, fern, poppy, oxeye_daisy, cornflower, dandelion]
    plant-percent: 28
    landmarks:
      - {trunk: oak_log, crown: "oak_leaves[persistent=true]", height: 5, spread: 2, count: 9}
      - {trunk: birch_log, crown: "birch_leaves[persistent=true]", height: 5, spread: 2, count: 4}
      - {trunk: mossy_cobblestone, count: 5}
      - {trunk: hay_block, count: 2}
    tiles:
      obstacle: {above: [mossy_cobblestone, cobblestone, oak_log], stand: 1}
      debris: {above: [rooted_dirt, coarse_dirt], stand: 1, flies: true}
      tall_grass: {ground: podzol, above: "tall_grass[half=lower]"}
  necropolis:
    sky: desert
    floor: [smooth_sandstone, white_terracotta]
    highlights: {reachable: blue_stained_glass} # in place of the usual, which this floor would swallow
    rim: [cut_red_sandstone]
    land: [sandstone, sand, sand, sand, sand, red_sand]
    soil: sandstone
    rock: terracotta
    hills: 3
    plants: [dead_bush]
    plant-percent: 5
    landmarks:
      - {trunk: cut_sandstone, height: 5, count: 8}
      - {trunk: chiseled_sandstone, height: 2, count: 6}
      - {trunk: bone_block, height: 3, count: 3}
      - {trunk: cactus, height: 3, count: 6}
    tiles:
      obstacle: {above: [bone_block, cracked_stone_bricks], stand: 1}
      wall: {above: chiseled_red_sandstone, stand: 1}
      debris: {above: sandstone, stand: 1, flies: true}
  abbey:
    sky: snowy_plains
    floor: [polished_andesite, calcite]
    highlights: {reachable: blue_stained_glass}
    rim: [deepslate_tiles, cracked_deepslate_tiles]
    land: [packed_ice, snow_block, snow_block, snow_block, snow_block]
    soil: stone
    rock: packed_ice
    pool: blue_ice
    hills: 4
    landmarks:
      - {trunk: spruce_log, crown: "spruce_leaves[persistent=true]", height: 6, spread: 2, count: 8}
      - {trunk: stone_bricks, height: 6, count: 7}
      - {trunk: packed_ice, height: 4, count: 5}
    tiles:
      obstacle: {above: [spruce_log, mossy_stone_bricks], stand: 1}
      debris: {above: packed_ice, stand: 1, flies: true}
      water: {ground: [water, prismarine], stand: -0.35}
  foundry:
    sky: basalt_deltas
    floor: [polished_deepslate, polished_tuff]
    rim: [red_nether_bricks, nether_bricks]
    land: [magma_block, netherrack, netherrack, blackstone, blackstone, basalt]
    soil: blackstone
    rock: netherrack
    pool: lava
    hills: 4
    plants: [crimson_roots]
    plant-percent: 4
    landmarks:
      - {trunk: basalt, height: 6, count: 12}
      - {trunk: bricks, height: 6, count: 4}
      - {trunk: "blast_furnace[facing=south,lit=true]", count: 5}
      - {trunk: shroomlight, count: 4}
    tiles:
      obstacle: {above: [raw_iron_block, raw_copper_block], stand: 1}
      debris: {above: [blackstone, gilded_blackstone], stand: 1, flies: true}
  brink:
    sky: the_end
    time: 12300 # ticks since dawn
    floor: [purpur_block, light_blue_terracotta]
    highlights: {reachable: ice}
    rim: [obsidian, obsidian, crying_obsidian]
    land: [end_stone]
    soil: end_stone
    rock: end_stone
    hills: 2
    plants: [end_rod]
    plant-percent: 2
    landmarks:
      - {trunk: obsidian, height: 6, count: 6}
      - {trunk: purpur_pillar, height: 4, count: 7}
      - {trunk: "chorus_plant[down=true,up=true]", crown: chorus_flower, height: 4, count: 10}
    tiles:
      obstacle: {above: end_stone_bricks, stand: 1}
      wall: {above: obsidian, stand: 1}
      debris: {above: end_stone, stand: 1, flies: true}

# A creature is the mob of its own name, or else a zombie. It is sized to its tiles, times `scale`, and
# if it shoots, its `missile` is an arrow.
creatures:
  skeleton: {holds: bow}
  stray: {holds: bow}
  illusioner: {holds: bow}
  pillager: {holds: crossbow}
  piglin: {holds: crossbow}
  vindicator: {holds: iron_axe}
  wither_skeleton: {holds: stone_sword}
  zombified_piglin: {holds: golden_sword}
  drowned: {missile: trident}
  witch: {missile: dragon_breath}
  evoker: {missile: ender_eye}
  blaze: {missile: fire_charge, hover: 0.2}
  ghast: {missile: fire_charge, hover: 0.9}
  shulker: {missile: shulker_shell}
  breeze: {missile: wind_charge}
  llama: {missile: ghast_tear}
  snow_golem: {missile: snowball}
  phantom: {hover: 0.9, scale: 0.7}
  vex: {hover: 0.5, holds: iron_sword}
  bee: {hover: 0.5}
  pufferfish: {hover: 0.2, scale: 1.4}
  spider: {scale: 0.85}
  small_slime: slime
  trader: wandering_trader
  old_bramblehorn: {mob: goat, scale: 0.9}
  dune_sexton: {mob: husk, holds: golden_shovel, wears: golden_helmet, missile: sand}
  brine_abbess: {mob: elder_guardian, missile: prismarine_shard, hover: 0.2}
  slag_foreman: {mob: piglin_brute, holds: mace, wears: netherite_helmet, scale: 1.15}
  last_lamplighter: {mob: wither_skeleton, holds: soul_lantern, wears: jack_o_lantern, missile: nether_star}

# For a weapon, an item, a move, a tile or a cause of damage: a sound, and perhaps a `particle`, a `beam`
# of them, or a `missile`.
cues:
  ponder_goat_horn: item.goat_horn.sound.0
  sing_goat_horn: item.goat_horn.sound.1
  seek_goat_horn: item.goat_horn.sound.2
  feel_goat_horn: item.goat_horn.sound.3
  admire_goat_horn: item.goat_horn.sound.4
  call_goat_horn: item.goat_horn.sound.5
  yearn_goat_horn: item.goat_horn.sound.6
  dream_goat_horn: item.goat_horn.sound.7
  bell: {sound: block.bell.use, particle: note}
  jukebox: {sound: block.note_block.harp, particle: note}
  milk_bucket: entity.generic.drink
  fishing_rod: {sound: entity.fishing_bobber.splash, particle: fishing}
  flint_and_steel: {sound: item.flintandsteel.use, particle: flame}
  totem_of_undying: {sound: item.totem.use, particle: totem_of_undying}
  lava_bucket: item.bucket.empty_lava
  water_bucket: item.bucket.empty
  tnt: entity.tnt.primed
  anvil: block.anvil.land
  fire_charge: {sound: item.firecharge.use, particle: flame}
  wind_charge: {sound: entity.wind_charge.throw, particle: small_gust}
  banner: block.wood.place
  crossbow: item.crossbow.shoot
  trident: {sound: item.trident.throw, missile: trident}
  mace: {sound: item.mace.smash_ground, particle: dust_plume}

  wading: {sound: entity.generic.splash, particle: splash}
  push: entity.player.attack.knockback
  teleport: {sound: entity.enderman.teleport, particle: portal}
  collision: {sound: entity.generic.big_fall, particle: crit}
  sweep: {sound: entity.player.attack.sweep, particle: sweep_attack}
  lightning: {summons: lightning_bolt, particle: electric_spark}
  chain-lightning: {sound: entity.lightning_bolt.impact, particle: electric_spark}
  burning: {sound: entity.generic.burn, particle: flame}
  lava: {sound: entity.generic.burn, particle: lava}
  fire: {sound: entity.generic.burn, particle: flame}

  web_shot: {sound: entity.llama.spit, missile: cobweb}
  healing_draught: {sound: entity.witch.drink, particle: witch}
  call_vex: entity.evoker.prepare_summon
  blinding_hex: {sound: entity.illusioner.cast_spell, particle: squid_ink, beam: true}
  draining_beam: {sound: entity.guardian.attack, particle: glow}
  sonic_boom: {sound: entity.warden.sonic_boom, particle: sculk_soul}
  goring_run: {sound: entity.goat.ram_impact, particle: poof}
  stamp: {sound: entity.ravager.step, particle: dust_plume}
  shed_brambles: {sound: block.sweet_berry_bush.place, particle: composter}
  open_graves: {sound: block.soul_sand.break, particle: soul}
  sand_sink: {sound: block.sand.break, particle: dust_plume}
  burial: {sound: block.sand.fall, particle: dust_plume}
  flood: {sound: entity.generic.splash, particle: splash}
  undertow: {sound: block.bubble_column.whirlpool_inside, particle: nautilus}
  drowned_bell: {sound: block.bell.use, particle: note}
  vespers: {sound: entity.elder_guardian.curse, particle: glow}
  sledge: {sound: block.anvil.land, particle: dust_plume}
  rockfall: {sound: block.deepslate.break, particle: large_smoke}
  lay_charges: {sound: entity.tnt.primed, particle: smoke}
  tap_the_furnace: {sound: item.bucket.empty_lava, particle: lava}
  searchlight: {sound: block.beacon.activate, particle: end_rod}
  falling_stars: {sound: entity.firework_rocket.twinkle, particle: firework}
  hang_lanterns: {sound: block.lantern.place, particle: soul_fire_flame}
  lights_out: {sound: block.beacon.deactivate, particle: squid_ink}

# An item is Minecraft's of the same name, or else paper.
items:
  dead_coral: dead_brain_coral
  coral_fan: tube_coral_fan

# Of buttons, stats and damage types.
icons:
  menu: compass
  end: clock
  march: iron_boots
  sheet: writable_book
  purse: emerald
  prizes: chest
  stats: experience_bottle
  affinities: enchanting_table
  pack: barrel
  party: lead
  buy: emerald_block
  sell: gold_nugget
  repair: anvil
  enchantment: enchanted_book
  trim: smithing_table
  sold-out: gray_stained_glass_pane
  undo: recovery_compass
  controls: book
  pace: repeater
  retreat: white_banner
  restart: skeleton_skull
  lobby: oak_door
  back: arrow
  agree: lime_concrete
  decline: red_concrete
  speed: feather
  ap: clock
  melee_power: iron_sword
  ranged_power: bow
  armor_class: iron_chestplate
  vitality: golden_apple
  luck: rabbit_foot
  resourceful: emerald
  slashing: diamond_sword
  cleaving: diamond_axe
  blunt: mace
  water: trident
  special: golden_hoe
  pet: bone
  ranged: crossbow
  physical: leather

# Of effects' swirls, of potions that give none, and of banners' auras.
colors:
  speed: '#33EBFF'
  strength: '#FFC700'
  resistance: '#9146F0'
  regeneration: '#CD5CAB'
  fire_resistance: '#FF9900'
  invisibility: '#F6F6F6'
  absorption: '#2552A5'
  luck: '#59C106'
  slow_falling: '#F3CFB9'
  haste: '#D9C043'
  water_breathing: '#98DAC0'
  poison: '#87A363'
  wither: '#736156'
  burning: '#FF7A1A'
  slowness: '#8BAFE0'
  weakness: '#484D48'
  blindness: '#1F1F23'
  soaked: '#385DC6'
  stun: '#FFF27A'
  healing_potion: '#F82423'
  harming_potion: '#A9656A'
  white: '#F9FFFE'
  orange: '#F9801D'
  magenta: '#C74EBD'
  light_blue: '#3AB3DA'
  yellow: '#FED83D'
  lime: '#80C71F'
  pink: '#F38BAA'
  gray: '#474F52'
  light_gray: '#9D9D97'
  cyan: '#169C9C'
  purple: '#8932B8'
  blue: '#3C44AA'
  brown: '#835432'
  green: '#5E7C16'
  red: '#B02E26'
  black: '#1D1D21'
