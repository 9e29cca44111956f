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

bot:
  spawned: '%prefix% {letters}%mode% {letters}on %difficulty%{letters}, %length%. {muted}/leave ends it.'
  removed: '%prefix% {letters}The bot was removed. {muted}/leave takes you to the lobby.'
  none: '{error}There is no bot to remove. {letters}/bot spawn calls one.'
  mode-is: '%prefix% {letters}The mode is %mode%{letters}.'
  mode-and-kit: '%prefix% {letters}Mode set to %mode%{letters}, with its kit.'
  mode-changed: '%prefix% {letters}Mode set to %mode%{letters}: techniques and supplies only. {muted}/bot reset takes its gear too.'
  reset: '%prefix% {letters}Reset to the kit of %mode%{letters}.'
  difficulty-is: '%prefix% {letters}The difficulty is %difficulty%{letters}.'
  count-is: '%prefix% {letters}Bots in each new round: %count%.'
  rounds-are: '%prefix% {letters}A series is %length%.'
  arena-is: '%prefix% {letters}The arena is %arena%.'
  arena-forbids: '{error}That arena does not allow %mode%{error}.'
  boxing-score: '{accent}Boxing {letters_black}| {letters}You {success}%player_hits% {letters_black}| {letters}Bot {error}%bot_hits%'

help:
  bot-spawn: 'starts a fight against the bot'
  bot-remove: 'sends the bot away'
  bot-difficulty: 'shows or sets how well the bot plays'
  bot-mode: 'shows or sets its techniques'
  bot-count: 'shows or sets how many bots you face'
  bot-rounds: 'shows or sets the rounds that win a series; 0 for no end'
  bot-arena: 'shows or sets where you fight'
  bot-reset: "starts over in the mode's whole kit"
