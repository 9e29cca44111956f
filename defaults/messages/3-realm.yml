# The realm. The words for abilities and combos are in combat.yml, and the names of mobs and places
# in mobs.yml, realm.yml and areas.yml.
realm:
  welcome: '%prefix% {letters}Welcome to the realm, %player%. The further you go from camp, the harder it gets.'
  welcome-back: '%prefix% {letters}Welcome back, %player%. {muted}/realm guide lists the controls.'
  guide:
    - '{primary}Heavy Strike {letters}the swap-hands key (F), then hit'
    - '{primary}Dash {letters}tap sneak twice'
    - '{primary}Guard {letters}sneak and right-click'
    - '{accent}Combos {letters}a Heavy Strike just after a Dash; a hit just after your Guard took one'
    - '{muted}/realm places shows the way, /combat profile your stats, and /lobby leaves.'
    - '{muted}Death costs nothing but the walk back.'
  joined: '{muted}%player% entered the realm.'
  left: '{muted}%player% left the realm.'
  set-aside: '{warning}%count% of your stacks are unknown here now, or have no room. They are kept, and come back when they can.'
  ability-barred: '{error}You cannot use that ability here.'
  summoned: '{letters}Summoned %name% at level %level%.'
  no-room: '{error}There is no room for it.'
  moved: '{letters}You are in %place%.'
  kick:
    full: 'The realm is full.'
    broken: 'The realm could not be made. The console says why.'

  level-up:
    title: '{primary}{bold}Level %level%'
    subtitle: '{letters}You are stronger'
    own: '%prefix% {success}You reached level %level%.'
    other: '{muted}%player% reached level %level%.'
    skill: '{success}%skill% rose to %level%.'

  death:
    slain: '{letters}%player% was slain by %killer%'
    fall: '{letters}%player% fell too far'
    lava: '{letters}%player% sank in lava'
    fire: '{letters}%player% burned to death'
    burning: '{letters}%player% burned to death'
    died: '{letters}%player% died'

  # Over a mob's head.
  tag:
    hostile: '{warning}Lv %level% {letters}%name% {error}%health%/%max_health%❤%statuses%'
    passive: '{muted}Lv %level% %name% {success}%health%/%max_health%❤%statuses%'
    boss: '{accent}{bold}Lv %level% %name% {error}%health%/%max_health%❤%statuses%'

  # What floats up from whoever is hit.
  popup:
    hit: '{white}%amount%'
    critical: '{gold}{bold}%amount%!'
    bleed: '{red}%amount%'
    others-hit: '{muted}%amount%'
    xp: '{success}+%amount% XP'
    dodged: '{info}Dodged'
    parried: '{info}Parried'

  # Above the hotbar. %words% are those of combat.yml.
  bar:
    ability: '{primary}%words%'
    combo: '{accent}{bold}%words%'
    not-ready: '{muted}%words%'
    xp: '{success}+%amount% XP'
    dodged: '{info}Dodged!'
    parried: '{info}Parried %amount%'
    guarded: '{info}Guarded %amount%'
    status: '{letters}You are %status% {muted}x%stacks%'
    forbidden: '{error}You cannot attack that here: %rule%'
    resupplied: '{success}The camp has mended your gear and made up your supplies.'

  sidebar:
    title: '{primary}{bold}The Realm'
    lines:
      - '{letters}Level {primary}%level%'
      - '%xp%'
      - '{letters}Health {error}%health%/%max_health%'
      - ''
      - '{secondary}%place%'
      - '%detail%'
      - ''
      - '{letters}Heavy Strike %heavy_strike%'
      - '{letters}Dash %dash%'
      - '{letters}Guard %guard%'
      - ''
      - '{letters}Strength {primary}%strength%'
      - '{letters}Defense {primary}%defense%'
      - '{letters}Exploration {primary}%exploration%'
    xp: '{letters}XP {success}%xp%/%needed%'
    xp-at-top: '{success}The highest level'
    ready: '{success}ready'
    active: '{warning}active'
    cooling: '{muted}%seconds%s'
    barred: '{letters_black}off'

  place:
    notice: '{secondary}%place%  %detail%'
    levels: '{warning}Levels %least%-%most%'
    empty: '{muted}No mobs'
    pvp: '%detail%{muted}, {error}PvP'
    boss: '{accent}%boss%'
    listed: '{secondary}%place% {letters}%blocks% blocks %direction%{muted}: %detail%'

  boss:
    bar: '{accent}{bold}%boss% {letters}%phase%'
    away: '{muted}%boss% returns in %time%'
    rises: '{accent}%boss% rises.'
    cries: '{accent}%boss%: {letters}{italic}%words%'
    winds-up: '{error}{bold}Get out of the ring!'
    resets: '{muted}%boss% has healed, with nobody left to fight.'
    falls: '%prefix% {accent}%boss% has fallen.'

  tooltip:
    stat: '{success}%amount% %stat%'
    speed: '{muted}%speed% swings a second'

  reload:
    done: '%prefix% {success}Reloaded combat.yml and the realm.'
    failed: '{error}Kept the old settings. %fault%'
    warning: '{warning}%fault%'
  debug:
    'on': '%prefix% {letters}Combat debug is on: each hit is shown step by step.'
    'off': '%prefix% {letters}Combat debug is off.'
    console-only: '{muted}The steps go to the console. To see your own, you need %permission%.'
    hit: '{secondary}%attacker% > %target%'
    step: '{muted}  %step%'
    outcome: 'dealt %amount%, which leaves %health%'
  profile:
    heading: '{primary}%name% {letters}level %level%, %type% damage, %identity% identity'
    xp: '{letters}  %xp% XP in all'
    stat: '{letters}  %stat%'
    whose: '{error}Name a player in the realm, or a kind of mob.'
    nobody: "{error}No player or living mob in the realm is called '%name%'."

  skills:
    strength: 'Strength'
    defense: 'Defense'
    exploration: 'Exploration'
  directions:
    north: 'north'
    north-east: 'north-east'
    east: 'east'
    south-east: 'south-east'
    south: 'south'
    south-west: 'south-west'
    west: 'west'
    north-west: 'north-west'
    here: 'away'
  statuses:
    bleed: '{red}Bleeding'
    weaken: '{gray}Weakened'
    slow: '{aqua}Slowed'
  world-rules:
    SAFE_ZONE: '{success}Safe zone'
    NO_PVP: '{info}No PvP'
    NO_PVE: '{info}No PvE'
    DISABLE_CUSTOM_COMBAT: '{info}Vanilla rules'
  damage-types:
    PHYSICAL: '{letters}Physical damage'
    SHARP: '{letters}Sharp: {muted}best against light armour'
    BLUNT: '{letters}Blunt: {muted}best against heavy armour'
    PIERCE: '{letters}Piercing: {muted}ignores some defense'
    ARCANE: '{accent}Arcane: {muted}ignores toughness'
  identities:
    NEUTRAL: ''
    SWORD: '{letters}Sword: {muted}crits more often'
    AXE: '{letters}Axe: {muted}cuts through parries, and weakens'
    MACE: '{letters}Mace: {muted}guards better, and slows'
    TRIDENT: '{letters}Trident: {muted}pierces deeper'
  stats:
    health: 'health'
    attack-damage: 'attack damage'
    defense: 'defense'
    toughness: 'toughness'
    crit-chance: 'crit chance'
    crit-damage: 'crit damage'
    dodge-chance: 'dodge chance'
    parry-chance: 'parry chance'
    penetration: 'penetration'
    resist-physical: 'physical resistance'
    resist-sharp: 'sharp resistance'
    resist-blunt: 'blunt resistance'
    resist-pierce: 'piercing resistance'
    resist-arcane: 'arcane resistance'

help:
  combat-reload: "reads combat.yml and the realm's files again"
  combat-debug: 'shows each hit step by step, or stops'
  combat-profile: 'shows each stat by its source'
  ability: 'uses heavy_strike, dash or guard'
  realm-guide: 'lists the controls'
  realm-places: 'lists the landmarks, and the way to each'
  realm-summon: 'puts a mob in front of you'
  realm-goto: 'takes you to a place'
