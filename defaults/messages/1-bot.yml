# What things are called. Add your own arenas, kits and modes here, each with a NAME-summary if you
# like; one that is left out is shown by its name.
placeholders:
  mode:
    none: '{muted}Vanilla'
    sword: '{letters}Sword'
    pot-pvp: '{success}Pot PvP'
    uhc: '{warning}UHC'
    crystal-pvp: '{info}Crystal PvP'
    mace-pvp: '{error}Mace PvP'
    boxing: '{accent}Boxing'
    none-summary: '{muted}A plain opponent with a sword and a shield, who likes to crit.'
    sword-summary: '{muted}Spacing, strafing and sprint resets, with nothing to heal with.'
    pot-pvp-summary: "{muted}Splash potions and golden apples: outlast the other's supply."
    uhc-summary: '{muted}Axe against shield, with webs, lava, water and golden apples.'
    crystal-pvp-summary: '{muted}Crystals, anchors, obsidian, pearls and totems.'
    mace-pvp-summary: '{muted}Get above the other with wind charges and pearls, then smash.'
    boxing-summary: '{muted}No hit hurts, and each one counts.'
  difficulty:
    easy: '{success}Easy'
    normal: '{info}Normal'
    hard: '{warning}Hard'
    expert: '{error}Expert'
    adaptive: '{accent}Adaptive'
  arena:
    colosseum: '{letters}Colosseum'
    grove: '{letters}Grove'
    dunes: '{letters}Dunes'
    ring: '{letters}Ring'
    courtyard: '{letters}Courtyard'
    flat: '{letters}Flat'
    colosseum-summary: '{muted}A clear, level floor inside tiers of seats.'
    grove-summary: '{muted}Trees, knolls and shallow pools.'
    dunes-summary: '{muted}Wide, with ground that breaks 24 blocks down.'
    ring-summary: '{muted}A plain, walled square.'
    courtyard-summary: '{muted}Pillars and walls to fight round.'
    flat-summary: '{muted}Open grass.'
  kit:
    archer: '{letters}Archer'
    axe: '{letters}Axe and shield'
    netherite-pot: '{letters}Netherite pot'
    archer-summary: '{muted}A bow and a crossbow, in chainmail.'
    axe-summary: '{muted}An axe, a sword and a shield, in plain diamond.'
    netherite-pot-summary: '{muted}A long fight: netherite, pots, totems and mending.'
  slot:
    head: '{letters}Helmet'
    chest: '{letters}Chestplate'
    legs: '{letters}Leggings'
    feet: '{letters}Boots'
    offhand: '{letters}Off hand'
    hotbar: '{letters}Hotbar slot %number%'
    pack: '{letters}Slot %number%'
  value:
    number: '{primary}%number%'
    share: '{primary}%number%%'
    'on': '{success}on'
    'off': '{error}off'
    stand: '{primary}stands'
    block: '{primary}blocks'
    strafe: '{primary}strafes'
  enchantment:
    sharpness: '{secondary}Sharpness'
    knockback: '{secondary}Knockback'
    sweeping-edge: '{secondary}Sweeping Edge'
    protection: '{secondary}Protection'
    feather-falling: '{secondary}Feather Falling'
    unbreaking: '{secondary}Unbreaking'
    blast-protection: '{secondary}Blast Protection'
    fire-protection: '{secondary}Fire Protection'
    projectile-protection: '{secondary}Projectile Protection'
    fire-aspect: '{secondary}Fire Aspect'
    density: '{secondary}Density'
    breach: '{secondary}Breach'
    wind-burst: '{secondary}Wind Burst'
    power: '{secondary}Power'
    punch: '{secondary}Punch'
    flame: '{secondary}Flame'
    quick-charge: '{secondary}Quick Charge'
    piercing: '{secondary}Piercing'
    efficiency: '{secondary}Efficiency'
    mending: '{secondary}Mending'

bot:
  spawned: '%prefix% {letters}%mode% {letters}on %difficulty%{letters}, %length%. {muted}/leave ends it.'
  removed: '%prefix% {letters}The bot was removed. {muted}/leave takes you to the lobby.'
  none: '{error}There is no bot to remove. {letters}/bot spawn calls one.'
  mode-is: '%prefix% {letters}The mode is %mode%{letters}.'
  mode-and-kit: '%prefix% {letters}Mode set to %mode%{letters}, with its kit.'
  mode-changed: '%prefix% {letters}Mode set to %mode%{letters}: techniques and supplies only. No gear has changed.'
  mode-kit-offer: "{success}[/kit mode] {muted}takes this mode's gear too."
  reset: '%prefix% {letters}Reset to the kit of %mode%{letters}, with the usual tuning.'
  difficulty-is: '%prefix% {letters}The difficulty is %difficulty%{letters}.'
  count-is: '%prefix% {letters}Bots in each new round: %count%.'
  rounds-are: '%prefix% {letters}A series is %length%.'
  arena-is: '%prefix% {letters}The arena is %arena%{letters}.'
  arena-forbids: '{error}That arena does not allow %mode%{error}.'
  tuned: "%prefix% {letters}The bot's %key% is %value%{letters}. {muted}Rounds against it are not rated."
  untuned: "%prefix% {letters}The bot's %key% is %value%{letters}, as usual."
  tuning-reset: '%prefix% {letters}The fine tuning is back to the usual.'
  boxing-score: '{accent}Boxing {letters_black}| {letters}You {success}%player_hits% {letters_black}| {letters}Bot {error}%bot_hits%'

kit:
  changed: '%prefix% {letters}Your kit is changed. {muted}/kit shows it.'
  bot-changed: "%prefix% {letters}The bot's kit is changed. {muted}/bot edit shows it."
  of-mode: '%prefix% {letters}You and the bot have the kit of %mode%{letters}.'
  loaded: '%prefix% {letters}You have the kit {primary}%kit%{letters}.'
  given: '%prefix% {letters}The bot has the kit {primary}%kit%{letters}.'
  saved: '%prefix% {letters}Saved your kit as {primary}%kit%{letters}.'
  deleted: '%prefix% {letters}Deleted the kit {primary}%kit%{letters}.'
  layout-saved: '%prefix% {letters}In %mode%{letters}, your items will start where they are now.'
  layout-reset: '%prefix% {letters}In %mode%{letters}, your items will start where the kit puts them.'
  no-layout: '{error}Arrange your items in an arena first. {letters}/warmup gives you one.'
  empty-slot: '%slot% {error}is empty.'
  does-not-fit: '%slot% {error}cannot hold %item%.'
  bad-name: "{error}A kit's name is 1 to %most% letters, digits, _ and -."
  name-taken: "{error}%kit% is one of the server's kits. Choose another name."
  too-many: '{error}You have %most% kits already. {letters}Delete one, or save over it.'
  unreadable: '{error}The kit %kit% has an item that this server no longer has. It is kept as it is.'

# The items of the lobby. The first line is the name. One that is '' is not handed out.
hotbar:
  fight:
    - '{primary}{bold}Fight a bot {muted}(right-click)'
    - '%mode% {muted}on %difficulty%'
    - '{muted}%length% {muted}in %arena%'
  duel: '{primary}Duel a player {muted}(right-click)'
  spectate: '{primary}Watch a fight {muted}(right-click)'
  kit: '{primary}Your kit {muted}(right-click)'
  menu:
    - '{primary}{bold}Choose your fight {muted}(right-click)'
    - '{muted}Mode, difficulty, gear, arena and more.'
  stats: '{primary}Your stats {muted}(right-click)'
  realm: '{primary}Enter the realm {muted}(right-click)'
  tactics: '{primary}Play tactics {muted}(right-click)'

# In a button's message the first line is its name, and the rest are the lines under it.
menu:
  title:
    main: '{dark_gray}Choose your fight'
    tuning: "{dark_gray}The bot's fine tuning"
    arenas: '{dark_gray}Choose an arena'
    duel: '{dark_gray}Challenge a player'
    kits: '{dark_gray}Take a kit'
    bot-kits: '{dark_gray}Give the bot a kit'
    delete-kits: '{dark_red}Delete a kit'
    own-kit: '{dark_gray}Your kit'
    bot-gear: "{dark_gray}The bot's gear"
    own-slot: '{dark_gray}Your kit: %slot%'
    bot-slot: '{dark_gray}The bot: %slot%'
    move: '{dark_gray}Click where it should go'

  back: '{letters}Back'
  close: '{letters}Close'
  page: '{letters}Go to page %page% of %pages%'
  choose: '{warning}Click to choose'
  chosen: '{success}Chosen'
  cycles: '{warning}Left click: next. Right click: previous.'
  steps: '{warning}Left click: more. Right click: less.'
  more: '{success}More'
  less: '{error}Less'
  turn-on: '{success}Turn on'
  turn-off: '{error}Turn off'
  named: '%name%'
  described: ['%name%', '%summary%']

  modes: '{primary}Mode: %mode%'
  mode: ['%mode%', '%summary%']
  mode-brings-gear: '{warning}Click to choose it, with its kit'
  mode-keeps-gear:
    - '{warning}Click to choose its techniques'
    - '{muted}Gear stays as it is. The button at the'
    - "{muted}end of this row takes the mode's kit."
  mode-kit:
    - '{primary}Take the kit of %mode%'
    - '{muted}Its armour, weapons and supplies,'
    - '{muted}for you and for the bot.'
  difficulties: '{primary}Difficulty: %difficulty%'
  difficulty:
    easy: ['%difficulty%', '{muted}Slow to react, and often fumbles.']
    normal: ['%difficulty%', '{muted}Knows the techniques, and makes mistakes.']
    hard: ['%difficulty%', '{muted}Quick and accurate.']
    expert: ['%difficulty%', '{muted}At the limit of human hands, and no further.']
    adaptive: ['%difficulty%', '{muted}Moves after each round, to keep you near even.']
  own-kit: ['{primary}Your kit', '{muted}Armour, items, enchantments and layout.']
  kits: ['{primary}Named kits', "{muted}The server's, and those that you have saved."]
  bot-gear: ["{primary}The bot's gear", '{muted}Its armour piece by piece, and its hands.']
  tuning: ["{primary}The bot's fine tuning", '{muted}Reaction, aim, strafing, shield and healing.']
  arenas: ['{primary}Arena: %arena%', '{warning}Click to choose another']
  rounds: '{primary}Rounds: %length%'
  bots: '{primary}Bots at once: {letters}%count%'
  start:
    - '{success}{bold}Start'
    - '%mode% {muted}on %difficulty%{muted}, 1 against %count%'
    - '%length% {muted}in %arena%'
  stop: ['{error}{bold}Stop', '{muted}Ends the fight, and takes you back.']
  warm-up: ['{warning}Warm up', '{muted}The arena and your kit, with no bot.']
  reset: ['{letters}Reset', "{muted}The mode's kit and the usual tuning,", '{muted}with no dummy or ping.']

  any-arena: ['{primary}Leave it to the mode', '{muted}Each mode has an arena that suits it.']
  arena-forbids: '{error}Not for %mode%'
  rival: ['{primary}%player%', '%mode%{muted}, %length%', '{warning}Click to challenge']
  no-rivals: '{muted}Nobody else is free to duel.'

  saved-by-you: '{muted}Saved by you.'
  take-kit: '{warning}Left click: for you. Right click: for the bot too.'
  give-kit: '{warning}Left click: for the bot. Right click: for you too.'
  save-kit: ['{success}Save your kit', '{muted}/kit save NAME lets you name it.']
  delete-kits: '{error}Delete a kit'
  delete-kit: '{error}Click to delete it for good'
  bot-kits: ['{primary}Give it a named kit', '{muted}It can use only the techniques', '{muted}that it has the items for.']
  copy-kit: '{primary}Give it the same kit as yours'
  save-layout: ['{success}Keep this layout', '{muted}In this mode, your items will start', '{muted}where you are carrying them now.']
  reset-layout: ['{letters}Forget your layout', '{muted}For this mode only.']

  # These come under an item's own name.
  whole-set: '{warning}Click for all four pieces of this'
  edit: ['%slot%', '{warning}Click to change']
  edit-or-move: ['%slot%', '{warning}Left click: change. Right click: move.']
  editing: ['%slot%', '{success}Being changed']
  move-here: ['%slot%', '{warning}Click to put it here']
  stay-here: ['%slot%', '{success}Being moved']
  count: '{warning}Click for %count%'
  empty: '{muted}Empty'

  no-armor: '{letters}No armour'
  enchantment: '%enchantment% {primary}%level% {muted}of %most%'
  match-armor: ['{primary}Match the other three pieces', '{muted}The same material and enchantments.']
  fill: '{primary}Fill every empty slot with this'
  clear: '{error}Empty this slot'
  shelf:
    weapons: '{primary}Weapons and tools'
    armor: '{primary}Armour'
    supplies: '{primary}Supplies and blocks'
    potions: '{primary}Potions'
    splash-potions: '{primary}Splash potions'

  untune: ['{letters}Undo all fine tuning', '{muted}Changed: %count%. A tuned bot is not rated.']
  tab:
    attack: '{primary}Attack'
    movement: '{primary}Movement'
    defense: '{primary}Defence'
    health: '{primary}Healing'
    pot-pvp: '{primary}Pot PvP'
    uhc: '{primary}UHC'
    crystal-pvp: '{primary}Crystal PvP'
  knob:
    dummy: ['{primary}Dummy: %value%', '{muted}It stands, blocks or strafes, and never hits.']
    ping-ms: ["{primary}The bot's ping: %value% {muted}ms", '{muted}It sees you, and takes knockback, this late.']
    attack:
      reaction-ms: ['{letters}Reaction: %value% {muted}ms', '{muted}How old its view of you is.']
      turn-degrees: ['{letters}Turn rate: %value% {muted}degrees a tick', '{muted}How fast it can follow you.']
      aim-error-degrees: ['{letters}Aim error: %value% {muted}degrees', '{muted}How far its crosshair drifts.']
      range-error-blocks: ['{letters}Range error: %value% {muted}blocks', '{muted}How badly it judges its reach.']
      click-delay-ms: ['{letters}Click delay: %value% {muted}ms', '{muted}Its wait once the weapon is ready.']
      patience: ['{letters}Patience: %value%', '{muted}How often it waits for a full bar.']
      swap-ms: ['{letters}Swap time: %value% {muted}ms', '{muted}To change hotbar slot.']
      fumble-chance: ['{letters}Fumbles: %value%', '{muted}How often a technique goes wrong.']
      swing-charge: ['{letters}Swings at: %value% {muted}charge', '{muted}At 90% or less, it swings early.']
    movement:
      spacing-blocks: ['{letters}Spacing: %value% {muted}blocks', '{muted}The distance that it likes to hold.']
      strafe-chance: ['{letters}Strafing: %value%', '{muted}How much of its footwork is sideways.']
      w-tap-chance: ['{letters}W-taps: %value%', '{muted}How often it lets go of forward after a hit.']
      s-tap-chance: ['{letters}S-taps: %value%', '{muted}How often it taps back after a hit.']
      jump-reset-chance: ['{letters}Jump resets: %value%', '{muted}How often it jumps into your hit.']
      sprint-resets: ['{letters}Sprint resets: %value%', '{muted}Without them, it walks after its first hit.']
    defense:
      shield-chance: ['{letters}Shielding: %value%', '{muted}How often it is ready to block.']
      shield-hold-ms: ['{letters}Holds its shield: %value% {muted}ms', '{muted}If you do not hit it.']
    health:
      safe-distance-blocks: ['{letters}Safe distance: %value% {muted}blocks', '{muted}From this far off, it eats at once.']
      retreat-ms: ['{letters}Retreats for: %value% {muted}ms', '{muted}Before it eats anyway.']
      double-pot-health: ['{letters}Double pots below: %value% {muted}health', '{muted}Two health is one heart.']
      eat-below-food: ['{letters}Eats below: %value% {muted}food', '{muted}In a lull. A full bar is 20.']
    pot-pvp:
      potion-percent: ['{letters}Pots at: %value%% {muted}health', '{muted}At 0 it never does.']
      apple-percent: ['{letters}Eats an apple at: %value%% {muted}health', '{muted}At 0 it never does.']
      enchanted-apples: ['{letters}Enchanted apples: %value%', '{muted}In place of its golden ones.']
    uhc:
      apple-percent: ['{letters}Eats an apple at: %value%% {muted}health', '{muted}At 0 it never does.']
      cobweb: ['{letters}Cobwebs: %value%', '{muted}At your feet, to combo you.']
      lava: ['{letters}Lava: %value%', '{muted}At your feet, once you are hurt.']
      water: ['{letters}Water: %value%', '{muted}To put itself out.']
    crystal-pvp:
      range: ['{letters}Range: %value% {muted}blocks', '{muted}From this near, it starts to place.']
      self-preservation-percent: ['{letters}Keeps: %value%% {muted}health', '{muted}That its own blasts must leave it.']
      anchor: ['{letters}Anchors: %value%', '{muted}To take the floor from under you.']
      trap: ['{letters}Traps: %value%', '{muted}Obsidian, to box you in.']
      ender-pearls: ['{letters}Pearls: %value%', '{muted}To close the distance.']
      break-blocks: ['{letters}Breaks blocks: %value%', '{muted}To dig through to you.']

help:
  bot: 'opens the menu'
  bot-menu: 'opens one of its pages'
  bot-close: 'closes it'
  bot-spawn: 'starts a fight against the bot'
  bot-remove: 'sends the bot away'
  bot-difficulty: 'shows or sets how well the bot plays'
  bot-mode: 'shows or sets its techniques'
  bot-count: 'shows or sets how many bots you face'
  bot-rounds: 'shows or sets the rounds that win a series; 0 for no end'
  bot-arena: 'shows or sets where you fight'
  bot-reset: "starts over in the mode's whole kit, with the usual tuning"
  bot-dummy: 'makes it stand, block or strafe, and never hit'
  bot-ping: 'gives it simulated ping'
  bot-tune: 'shows or sets a key of its fine tuning'
  bot-tune-reset: 'undoes all fine tuning'
  bot-edit: 'opens the menu of its gear, or of one slot'
  bot-equip: 'puts an item in one of its slots'
  bot-enchant: 'enchants that item; level 0 takes it off'
  bot-armor: 'sets all four pieces of its armour'
  bot-fill: 'copies a piece to its other armour, or an item to its empty slots'
  bot-kit: 'gives it a named kit'
  bot-copy: 'gives it the same kit as yours'
  kit: 'opens the menu of your kit'
  kit-edit: 'opens the menu of one slot'
  kit-equip: 'puts an item in a slot'
  kit-enchant: 'enchants that item; level 0 takes it off'
  kit-armor: 'sets all four pieces of your armour'
  kit-fill: 'copies a piece to your other armour, or an item to your empty slots'
  kit-move: 'asks where an item should go'
  kit-swap: 'exchanges two slots'
  kit-mode: "gives you and the bot the mode's kit"
  kit-load: 'gives you a named kit'
  kit-save: 'saves your kit under a name'
  kit-delete: 'deletes one that you saved'
  kit-layout-save: 'keeps your items where you are carrying them now'
  kit-layout-reset: 'forgets that, for this mode'
