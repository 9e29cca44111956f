# The MMO combat rules. `/combat reload` applies a change to a running server, and `fray check
# combat.yml` finds mistakes first. A key that is left out keeps the value shown here.
#
# Damage and health are in points, 2 to a heart. There are 20 ticks to a second. A chance or a share
# runs from 0 to 1. A number over its hard cap is lowered to the cap, with a warning.
combat:
  debug: false # report every hit step by step; `/combat debug` switches it until the next reload
  log-damage: false # log one line for every hit

  # raw   = attack-damage x attack-scaling x the charge of the swing, or the draw of the bow
  # final = raw x 100 / (100 + defense x defense-scaling + toughness x toughness-scaling)
  # with the steps below between and after them, and never less than min-damage.
  min-damage: 0.5
  unarmed_flat_damage: 1.5 # in place of attack-damage, for a player who holds no melee weapon
  attack-scaling: 1.0
  defense-scaling: 1.0
  toughness-scaling: 2.0

  # Rolled against the attacker's crit-chance, to multiply by its crit-damage.
  critical:
    enabled: true
    falling_bonus_chance: 0.25 # for a swing on the way down from a jump
    max_chance: 1.0
    max_multiplier: 3.0

  # PHYSICAL has no rule of its own.
  typed_damage:
    enabled: true
    sharp: {max_bonus: 0.15, none_at_defense: 40} # the bonus shrinks as defence grows
    blunt: {max_bonus: 0.35, full_at_defense: 60} # the bonus grows with defence
    pierce: {defense_ignored: 0.25, max_defense_ignored: 0.6} # hard cap 0.9
    arcane: {toughness_ignored: 1.0}

  # A profile's resist-physical, resist-sharp and so on. A negative one is a weakness.
  typed_resistance:
    enabled: true
    max_resistance: 0.75 # in either direction; hard cap 0.95

  # A dodged hit does nothing at all.
  dodge:
    enabled: true
    base_chance: 0.01 # everyone's
    player_chance: 0.03 # added for players
    mob_chance: 0.01 # added for mobs
    max_chance: 0.35
    progression:
      enabled: true
      skill: exploration # or strength or defense
      chance_per_level: 0.004

  # A parry takes a share off a hit. Here a shield helps to parry, and does not block outright.
  parry:
    enabled: true
    chance: 0.05 # players'
    mob_chance: 0.0
    max_chance: 0.9
    mitigation: 0.35
    max_mitigation: 0.75 # hard cap 0.95
    shield_bonus_chance: 0.15 # with a shield in either hand
    raised_shield_bonus_chance: 0.6 # more again while it is up, and faces the hit
    shield_bonus_mitigation: 0.25

  # Any other weapon is NEUTRAL, and has none of these. A weak swing lowers a status's chance.
  weapon_identity:
    enabled: true
    sword: {enabled: true, crit_chance_bonus: 0.05, bleed_chance: 0.2}
    axe: {enabled: true, parry_mitigation_reduction: 0.2, weaken_chance: 0.3}
    mace: {enabled: true, parry_chance_bonus: 0.05, guard_bonus: 0.1, slow_chance: 0.4}
    trident: {enabled: true, pierce_bonus: 0.15} # added to pierce's defense_ignored

  # Each new dose adds a stack, up to max_stacks (hard cap 10). `refresh` says what it does to the
  # time left: `reset` it, `extend` it (to at most three durations), or `keep` it.
  status_effects:
    enabled: true
    bleed:
      enabled: true
      duration_ticks: 80
      max_stacks: 3
      refresh: reset
      interval_ticks: 20
      damage_per_stack: 0.5 # each pulse; armour is no help
    weaken:
      enabled: true
      duration_ticks: 100
      max_stacks: 3
      refresh: reset
      reduction_per_stack: 0.15 # of the damage that the sufferer deals
      max_reduction: 0.4 # hard cap 0.9
    slow:
      enabled: true
      duration_ticks: 60
      max_stacks: 2
      refresh: reset
      slowness_per_stack: 1 # levels of the Slowness effect

  # Skills start at level 1, and each level after that adds to the profile.
  progression:
    enabled: true
    count_pvp: false # whether hits between players train them
    curve: {base: 60, linear: 30, quadratic: 3, max_level: 50} # as for xp, below
    strength: {enabled: true, xp_per_damage: 1.0, attack_per_level: 0.15}
    defense: {enabled: true, xp_per_damage: 2.0, defense_per_level: 1.5}
    exploration: {enabled: true, xp_per_chunk: 15} # for each new 16 x 16 blocks; see dodge

  # Messages go to the action bar, with {ability} and {seconds} of cooldown filled in.
  abilities:
    enabled: true
    global_cooldown_multiplier: 1.0
    feedback:
      enabled: true
      cooldown_message: "{ability} is ready in {seconds} s"
      ended_message: "{ability} has worn off"
    heavy_strike: # swap hands (F) with a melee weapon held, then hit
      enabled: true
      require_permission: false # runestone.ability.heavystrike
      cooldown_ticks: 160
      primed_ticks: 100
      damage_multiplier: 1.75 # hard cap 4
      range: 4.0 # in blocks; a hit from further off leaves it primed; hard cap 6
      message: "Heavy Strike primed"
      hit_message: "Heavy Strike!"
    dash: # tap sneak twice
      enabled: true
      require_permission: false # runestone.ability.dash
      cooldown_ticks: 100
      double_tap_ticks: 8 # from one press to the next
      horizontal_strength: 1.1 # blocks a tick; hard cap 2.5
      vertical_strength: 0.25 # hard cap 1
      message: "Dash!"
    guard: # sneak and use (right click)
      enabled: true
      cooldown_ticks: 140
      duration_ticks: 40
      damage_reduction: 0.5 # hard cap 0.8, with a mace's bonus
      message: "Guard up"

  # Multipliers have a hard cap of 3.
  combos:
    enabled: true
    window_ticks: 40
    feedback: true
    dash_to_heavy: # a Heavy Strike that lands within the window of a Dash
      enabled: true
      damage_multiplier: 1.25
      message: "Combo: Dash to Heavy!"
    guard_counter: # a hit within the window of one that Guard softened
      enabled: true
      damage_multiplier: 1.4
      message: "Combo: Guard Counter!"

  # A kill pays reward x variant x world x biome, kept from min to max, and rounded once. What is
  # worth 0 pays nothing, and nor does an armour stand.
  xp:
    enabled: true
    require_permission: true # runestone.combat.xp, which everyone has unless it is taken away
    default: 2 # for an entity that `rewards` leaves out
    min: 1
    max: 5000
    # From level N to the next takes base + linear x (N - 1) + quadratic x (N - 1) x (N - 1).
    curve: {base: 50, linear: 25, quadratic: 5, max_level: 50}
    variants: {adult: 1.0, baby: 0.5}
    multipliers:
      world: {default: 1.0} # add worlds by name; the server's is `realm`
      biome: # where the victim died; any of the game's biomes
        default: 1.0
        FOREST: 1.25
        SWAMP: 1.75
        DESERT: 2.5
        SNOWY_TAIGA: 3.0
        BASALT_DELTAS: 4.0
    rewards: # any of Bukkit's EntityType names
      PLAYER: 0
      VILLAGER: 0
      WANDERING_TRADER: 0
      MANNEQUIN: 0
      CHICKEN: 1
      RABBIT: 1
      COW: 3
      PIG: 3
      SHEEP: 3
      WOLF: 8
      POLAR_BEAR: 16
      IRON_GOLEM: 40
      BLAZE: 22
      BOGGED: 14
      BREEZE: 22
      CAVE_SPIDER: 12
      CREAKING: 15
      CREEPER: 12
      DROWNED: 12
      ELDER_GUARDIAN: 120
      ENDER_DRAGON: 2000
      ENDERMAN: 25
      ENDERMITE: 4
      EVOKER: 45
      GHAST: 20
      GIANT: 150
      GUARDIAN: 20
      HOGLIN: 24
      HUSK: 13
      ILLUSIONER: 45
      MAGMA_CUBE: 14
      PARCHED: 14
      PHANTOM: 14
      PIGLIN: 14
      PIGLIN_BRUTE: 40
      PILLAGER: 16
      RAVAGER: 80
      SHULKER: 22
      SILVERFISH: 4
      SKELETON: 12
      SLIME: 8
      SPIDER: 10
      STRAY: 14
      VEX: 10
      VINDICATOR: 24
      WARDEN: 1000
      WITCH: 20
      WITHER: 1200
      WITHER_SKELETON: 26
      ZOGLIN: 24
      ZOMBIE: 10
      ZOMBIE_VILLAGER: 10
      ZOMBIFIED_PIGLIN: 14

  # The stats, here and in each profile below, are: health, attack-damage, defense, toughness,
  # crit-chance, crit-damage, dodge-chance, parry-chance, penetration, resist-physical,
  # resist-sharp, resist-blunt, resist-pierce and resist-arcane.
  scaling:
    enabled: true # whether levels add to stats
    player_per_level: {health: 1.0, attack-damage: 0.3, defense: 0.5} # added
    mob_per_level: {health: 0.04, attack-damage: 0.02, defense: 0.02} # as a share of its own
    baby_health: 0.5 # as a share of an adult's
    mob_weapon_share: 0.25 # of a weapon's damage that a mob adds to its own
    defense_per_armor: 4.0 # for each armour point
    defense_per_protection: 3.0 # for each level of Protection, up to 20
    defense_per_resistance: 25.0 # for each level of the Resistance effect
    resist_per_projectile_protection: 0.02 # resist-pierce for each point, which is 2 to a level

  # A profile has stats, the `damage-type` of its bare blows, and the chance that each hit
  # `inflicts` bleed, weaken or slow. Each one is laid over the one before it:
  #   players: attributes.default, attributes.player
  #   mobs:    attributes.default, mobs.default, mobs.hostile or mobs.passive
  attributes:
    default:
      health: 20
      attack-damage: 2
      defense: 0
      toughness: 0
      crit-chance: 0.02
      crit-damage: 1.5
      damage-type: PHYSICAL
    player: {attack-damage: 1, crit-chance: 0.05}

  # Multiplies the `stats` of a mob by the biome in which it spawned.
  biome-difficulty:
    enabled: true
    stats: [health, attack-damage]
    default: 1.0
    FOREST: 1.1
    SWAMP: 1.2
    DESERT: 1.4
    SNOWY_TAIGA: 1.5
    BASALT_DELTAS: 1.7

  # Any of Bukkit's EntityType names.
  mobs:
    default: {health: 10}
    hostile:
      BLAZE: {health: 20, attack-damage: 5, defense: 10, damage-type: ARCANE, resist-arcane: 0.6}
      BOGGED: {health: 16, attack-damage: 2, resist-pierce: 0.4, inflicts: {weaken: 0.25}}
      BREEZE: {health: 30, attack-damage: 3, dodge-chance: 0.2, resist-pierce: 0.6}
      CAVE_SPIDER: {health: 12, dodge-chance: 0.1, inflicts: {bleed: 0.4}}
      CREAKING: {health: 30, attack-damage: 3, defense: 40, resist-sharp: -0.25}
      CREEPER: {health: 20, attack-damage: 6, damage-type: BLUNT}
      DROWNED: {health: 20, attack-damage: 3, defense: 8, resist-blunt: 0.3}
      ELDER_GUARDIAN: {health: 80, attack-damage: 8, defense: 40, damage-type: ARCANE}
      ENDER_DRAGON: {health: 600, attack-damage: 12, defense: 60, toughness: 12}
      ENDERMAN: {health: 40, attack-damage: 7, dodge-chance: 0.15, resist-pierce: 0.75}
      ENDERMITE: {health: 8}
      EVOKER: {health: 24, attack-damage: 6, damage-type: ARCANE, resist-arcane: 0.5}
      GHAST: {attack-damage: 6, damage-type: ARCANE, resist-pierce: -0.5}
      GIANT: {health: 100, attack-damage: 12, defense: 20, damage-type: BLUNT}
      GUARDIAN: {health: 30, attack-damage: 6, defense: 30, damage-type: ARCANE}
      HOGLIN: {health: 40, attack-damage: 6, defense: 15, damage-type: PIERCE}
      HUSK: {health: 20, attack-damage: 3, defense: 15, resist-sharp: 0.3, inflicts: {weaken: 0.2}}
      ILLUSIONER: {health: 32, attack-damage: 3, dodge-chance: 0.25, resist-arcane: 0.4}
      MAGMA_CUBE: {health: 16, attack-damage: 4, defense: 30, toughness: 6, resist-blunt: 0.4}
      PARCHED: {health: 16, resist-pierce: 0.4, inflicts: {weaken: 0.3}}
      PHANTOM: {health: 20, attack-damage: 3, damage-type: SHARP, dodge-chance: 0.15}
      PIGLIN: {health: 16, attack-damage: 4, defense: 10}
      PIGLIN_BRUTE: {health: 36, attack-damage: 5, defense: 20, toughness: 4}
      PILLAGER: {health: 24, attack-damage: 3, defense: 10}
      RAVAGER: {health: 100, attack-damage: 10, defense: 30, toughness: 8, damage-type: BLUNT}
      SHULKER: {health: 30, attack-damage: 4, defense: 80, damage-type: ARCANE}
      SILVERFISH: {health: 8, attack-damage: 1, dodge-chance: 0.15}
      SKELETON: {health: 20, resist-pierce: 0.5, resist-blunt: -0.25}
      SLIME: {health: 16, resist-physical: 0.5, resist-blunt: 0.5, inflicts: {slow: 0.3}}
      SPIDER: {health: 16, damage-type: PIERCE, dodge-chance: 0.08, resist-blunt: 0.25}
      STRAY: {health: 20, resist-pierce: 0.5, resist-blunt: -0.25, inflicts: {slow: 0.5}}
      VEX: {health: 14, attack-damage: 4, damage-type: SHARP, dodge-chance: 0.3}
      VINDICATOR: {health: 24, attack-damage: 5, defense: 10, crit-chance: 0.1, parry-chance: 0.1}
      WARDEN: {health: 400, attack-damage: 4, defense: 30, toughness: 8, damage-type: BLUNT}
      WITCH: {health: 26, attack-damage: 3, damage-type: ARCANE, resist-arcane: 0.6}
      WITHER: {health: 300, attack-damage: 10, defense: 40, toughness: 8, damage-type: ARCANE}
      WITHER_SKELETON: {health: 20, attack-damage: 5, defense: 20, resist-pierce: 0.5}
      ZOGLIN: {health: 40, attack-damage: 6, defense: 10, damage-type: PIERCE}
      ZOMBIE: {health: 20, attack-damage: 3, defense: 8, resist-physical: 0.2}
      ZOMBIE_VILLAGER: {health: 20, attack-damage: 3, defense: 8, resist-physical: 0.2}
      ZOMBIFIED_PIGLIN: {health: 20, attack-damage: 5, defense: 8}
    passive:
      CHICKEN: {health: 4}
      RABBIT: {health: 3, dodge-chance: 0.25}
      SHEEP: {health: 8, resist-blunt: 0.2}
      WOLF: {health: 12, attack-damage: 3, damage-type: SHARP, inflicts: {bleed: 0.2}}
      POLAR_BEAR: {health: 30, attack-damage: 6, defense: 15}
      VILLAGER: {health: 20}
      IRON_GOLEM:
        {health: 100, attack-damage: 12, defense: 60, toughness: 10, damage-type: BLUNT,
         resist-sharp: 0.4}
