# /play tactics. What items, creatures and blows do is put into words by the game, from their figures,
# and comes here as %words%, %reason% and the like.
tactics:
  welcome: '%prefix% {letters}Five biomes of five battles lie ahead. Your campaign is saved as you go.'
  resumed: '%prefix% {letters}Your campaign goes on from where you left it.'
  unreadable:
    - '{error}Your campaign cannot be opened, and has been left as it is: %fault%'
    - '{letters}Tell the owner, or give it up with /tactics restart.'
  controls:
    - '{primary}Look {letters}at a tile and {primary}click {letters}to walk, attack, or use what you hold.'
    - '{primary}Swap hands {muted}(F) {letters}ends your turn, and {primary}drop {muted}(Q) {letters}inspects.'
    - '{secondary}Blue {letters}is where you can walk. Leave the {error}red {letters}before your turn ends.'

  # The game's own sentences, by their tone.
  tone:
    plain: '{letters}%words%'
    faint: '{muted}%words%'
    title: '{primary}%words%'
    good: '{success}%words%'
    warning: '{warning}%words%'
    bad: '{error}%words%'
    label: '{secondary}%words%'
  log: '%words%' # each thing that happens in a battle; '' keeps them out of the chat
  chosen: '{success}%words%'
  refused: '{warning}%reason%'

  dodged: '{info}{bold}✦ DODGED!'
  dodged-by: '{info}{bold}✦ DODGED! {letters}Thanks to %cause%.'
  broke: '{error}Your %item% breaks!'
  rash: '{error}You are on a marked tile. {letters}End the turn again to stay on it.'
  undone: '{letters}You take the move back.'
  no-undo: '{warning}Only a move that rolled and revealed nothing can be taken back.'
  wait: '{muted}Wait until all of this has been shown.'
  not-in-camp: '{warning}You are in camp. /tactics march goes on to the next battle.'
  not-in-battle: '{warning}That must wait until the battle is over.'
  no-service: '{warning}You have nothing that it could go on.'
  pace: '{letters}Turns are now shown at the %pace% pace.'
  recorded: "{letters}The battle is in the server's %file%. With --seed %seed%, fray fight plays it to the hash %hash%."
  no-record: '{warning}There is no battle to write down.'
  not-recorded: "{error}The file could not be written. The server's log says why."

  title:
    battle: ''
    boss: '{error}Boss'
    place: '{primary}%place%'
    victory: '{success}Victory!'
    defeat: '{error}Defeat'
  boss-bar: '{error}%name% {letters}%health%/%max_health%'

  # Above the hotbar, when there is nothing to preview.
  bar:
    separator: ' {letters_black}| '
    look: '{letters}Look at a tile. Swap hands (F) to end your turn.'
    their-turn: '{letters}The others act. Swap hands (F) to hurry them.'
    into-reach: '{success}Then it is in reach.'
    nearer: '{muted}It is still out of reach.'
    cut: '{muted}A right click cuts it down.'
    end: '{letters}Click to end your turn.'
    menu: '{letters}Click for the menu.'
    camp: '{letters}Click for the camp menu.'
    march: '{letters}Click to march on.'
    saving: '{letters}The camp opens once your victory is saved.'
    locked: '{error}Your campaign cannot be opened.'

  # Your effects come below these, and then what you are looking at.
  sidebar:
    title: '{primary}{bold}%biome%'
    battle:
      - '{letters}Battle %battle% of %battles%, round %round%'
      - '{letters}AP {warning}%ap%/%max_ap% %ap_pips%'
      - '{letters}Speed {secondary}%moves%/%speed% %move_pips%'
      - '{letters}Armor Class {accent}%armor_class%  {error}❤ %health%/%max_health%'
      - '{letters}%weapon%'
    camp:
      - '{letters}Camp, before battle %battle% of %battles%'
      - '{letters}Level {primary}%level%  {error}❤ %health%/%max_health%'
      - '{letters}AP {warning}%max_ap%  {letters}Speed {secondary}%speed%'
      - '{letters}Armor Class {accent}%armor_class%'
      - '{letters}Emeralds {success}%emeralds%'
    ap: '{warning}◆'
    move: '{secondary}◆'
    spent: '{letters_black}◇'

  # Over each head.
  label:
    hero: '{secondary}❤ %health%/%max_health%'
    ally: '{success}❤ %health%/%max_health%'
    enemy: '{error}❤ {letters}%health%/%max_health%'
    calm: '{warning}❤ %health%/%max_health%'
    buff: '{success}%effect%'
    debuff: '{accent}%effect%'
    more: '{muted}...'
    readied: '{error}{bold}! {error}%move%'
    trader: '{success}%name%'

  # These rise and fade.
  popup:
    damage: '{white}{bold}-%amount%'
    critical: '{warning}{bold}-%amount%!'
    harm: '{error}{bold}-%amount%'
    heal: '{success}{bold}+%amount%'
    dodge: '{info}Dodged'
    block: '{info}Blocked'
    move: '{warning}%name%'
    ability: '{accent}%name%'
    skip: '{muted}%name%'
    gain: '{success}+%amount% %item%'
    round: '{primary}Round %round%'

  hotbar:
    menu: ['{primary}Menu', '{muted}Your pack, and more']
    end: ['{primary}End turn', '{muted}Or swap hands (F)']
    march: ['{primary}March on', '{muted}To the next battle']

  menu:
    camp: '{dark_gray}Camp'
    battle: '{dark_gray}Battle'
    prizes: '{dark_gray}Pick a prize'
    stats: '{dark_gray}Level %level%: spend a stat point'
    affinities: '{dark_gray}Level %level%: choose an affinity'
    pack: '{dark_gray}Your pack'
    party: '{dark_gray}Your party'
    buy: '{dark_gray}%trader%'
    sell: '{dark_gray}%trader%: sell'
    repair: '{dark_gray}%trader%: repair'
    service: '{dark_gray}On which item?'
  question:
    equip: '{dark_gray}Put it on now?'
    discard: '{dark_gray}Discard it?'
    dismiss: '{dark_gray}Part with it for good?'
    sell: '{dark_gray}Sell what you are using?'
    retreat: '{dark_gray}Retreat?'
    restart: '{dark_gray}Start over?'

  # The first line is a button's name.
  button:
    prizes: '{success}Pick a prize'
    stats: ['{success}Spend a stat point', '{muted}You have %stat_points%']
    affinities: ['{success}Spend an affinity point', '{muted}You have %affinity_points%']
    pack: ['{primary}Your pack', '{muted}All that you carry and wear']
    party: '{primary}Your party'
    buy: '{primary}Buy, enchant and trim'
    sell: '{primary}Sell'
    repair: '{primary}Repair'
    purse: '{success}%standing%'
    march: '{success}{bold}March on'
    undo: ['{primary}Undo', '{muted}Takes back a move that rolled nothing']
    controls: '{primary}How to play'
    pace: ['{primary}Pace: %pace%', '{muted}How quickly turns are shown']
    retreat:
      - '{error}Retreat'
      - '{muted}It counts as a defeat: the biome starts'
      - '{muted}over, with what you carried into it.'
      - '{muted}You keep your levels.'
    restart: ['{error}Start over', '{muted}This campaign will be lost.']
    lobby: ['{primary}To the lobby', '{muted}Your campaign waits for you']
    back: '{muted}Back'
    agree: '{success}Yes'
    decline: '{error}No'

  # The last line of a choice. %note% is its price, or the points that it has.
  hint:
    pick: '{info}Click to take it.'
    train: '{info}Click to add a point. {muted}It has %note%.'
    attune: '{info}Click to add a point. {muted}It has %note%.'
    dismiss: '{info}Click to dismiss it.'
    buy: '{info}Click to buy it for {success}%note%{info}.'
    sell: '{info}Click to sell it for {success}%note%{info}.'
    repair: '{info}Click to repair it for {success}%note%{info}.'
    cannot: '{error}Out of reach: %note%.'
    equip: '{info}Click to take it up.'
    wear: '{info}Click to put it on.'
    worn: '{info}It is on. In camp, click to take it off.'
    eat: '{info}Click to have some.'
    discard: '{muted}Right click to discard it.'

help:
  tactics: 'opens the menu'
  tactics-menu: 'opens a page of the menu'
  tactics-controls: 'says how to play'
  tactics-look: 'describes what you are looking at, or you'
  tactics-pace: 'sets how quickly turns are shown'
  tactics-equip: 'holds or wears an item'
  tactics-move: 'walks to a tile; 0 0 is the north-west corner'
  tactics-attack: 'attacks a creature by its name, or a tile'
  tactics-use: 'uses an item'
  tactics-end: 'ends your turn'
  tactics-undo: 'takes back a move'
  tactics-retreat: 'gives up the battle'
  tactics-pick: 'takes a prize'
  tactics-train: 'spends a stat point'
  tactics-attune: 'spends an affinity point'
  tactics-eat: 'eats or drinks, in camp'
  tactics-discard: 'throws an item away'
  tactics-dismiss: 'parts with an ally'
  tactics-buy: 'buys an item, or has an enchantment or a trim put on one'
  tactics-service: 'shows what an enchantment or a trim could go on'
  tactics-sell: 'sells an item'
  tactics-repair: 'has an item repaired'
  tactics-march: 'goes on to the next battle'
  tactics-record: "writes the battle to the server's folder, for fray fight"
  tactics-restart: 'starts a new campaign'
