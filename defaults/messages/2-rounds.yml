lobby:
  welcome: '%prefix% {letters}Right-click the sword to fight, or the star ({primary}/bot{letters}) to choose how.'
  welcome-to-arena: '%prefix% {letters}Type {primary}/bot spawn {letters}to fight, or {primary}/help{letters}.'
  back: '%prefix% {letters}You left the arena.'
  already: '{muted}You are in no fight.'

# In scores, the first side is the player who called the bots, or the challenger.
round:
  warm-up: '%prefix% {letters}The arena is yours. {muted}/bot spawn starts a fight, and /leave goes back.'
  count: '{primary}%seconds%'
  number: '{letters}Round %round%'
  fight: '{success}Fight!'
  score: '{letters}%first% {primary}%first_wins%{letters}, %second% {primary}%second_wins%'
  hits: '{letters}%first% {primary}%first_hits% {letters_black}| {letters}%second% {primary}%second_hits%'
  won: '%prefix% {letters}%winner% won round %round% with %hearts% hearts left. %score%'
  won-on-hits: '%prefix% {letters}%winner% won round %round% on hits, %hits% to %other_hits%. %score%'
  drawn: '%prefix% {letters}Round %round% is a draw: both sides fell. %score%'
  won-title: '{success}Round won'
  lost-title: '{error}Round lost'
  score-subtitle: '%score%'
  death-screen: 'Respawn to go on.'
  no-arena: '{error}No arena here allows %mode%{error}.'
  broken-arena: '{error}The arena %arena% cannot be built. The owner has been told why.'
  small-arena: '{error}The arena %arena% has no room for that many. {letters}/bot arena offers others.'

series:
  first-to: 'first to %rounds%'
  endless: 'without end'
  sidebar-title: '{bold}%mode%'
  sidebar:
    - '{muted}%length%'
    - '{primary}%first_wins% {letters}%first%'
    - '{primary}%second_wins% {letters}%second%'
  won: '%prefix% {primary}%winner% wins the series, %wins% to %losses%.'
  won-title: '{success}{bold}Victory'
  lost-title: '{error}{bold}Defeat'
  next: '%prefix% %rematch% %replay%'
  rematch-button: '{success}[/rematch]'
  replay-button: '{info}[/replay]'
  death-screen: 'The series is over.'
  no-rematch: '{error}You have not fought yet. {letters}Try /bot spawn or /duel.'

duel:
  sent: '%prefix% {letters}You challenged %player%: %mode%{letters}, %length%. It stands for %seconds% s.'
  received:
    - '%prefix% {primary}%player% {letters}challenges you: %mode%{letters}, %length%.'
    - '%accept% %decline% {muted}It stands for %seconds% s.'
  own-kit: "{muted}You would both fight in %player%'s own kit."
  accept-button: '{success}[/duel accept]'
  decline-button: '{error}[/duel decline]'
  starting: '%prefix% {letters}You face {primary}%player%{letters}. {muted}/leave gives up.'
  declined: '{warning}%player% declined your challenge.'
  you-declined: "{muted}You declined %player%'s challenge."
  unanswered: '{warning}Your challenge to %player% expired.'
  lapsed: "{muted}%player%'s challenge expired."
  withdrawn: "{muted}%player%'s challenge was withdrawn."
  gone: '{warning}%player% is no longer here.'
  none: '{error}There is no such challenge to answer.'
  self: '{error}You cannot duel yourself. {letters}/bot spawn calls an opponent.'
  busy: '{error}%player% is in a duel.'
  elsewhere: '{error}%player% is in another game.'
  already-sent: '{muted}%player% has your challenge already.'
  too-soon: '{error}Wait a moment before your next challenge.'
  leave-first: '{error}You are in a duel. {letters}/leave gives it up.'
  forfeit: '%prefix% {letters}%player% left, so {primary}%winner% {letters}wins the duel.'

spectate:
  fight: '{primary}%first% {letters}against {primary}%second% {letters_black}- %mode%'
  no-fights: '{muted}Nobody else is fighting.'
  watching: '%prefix% {letters}You are watching %player%. {muted}/leave goes back.'
  not-fighting: '{error}%player% is not in an arena.'
  already: '{muted}You are in that arena already.'
  over: '{muted}%player% has left the arena.'

stats:
  mode: '%prefix% %mode%{letters}: rating {primary}%rating%{letters}. Won %wins%, lost %losses%, drew %draws%. {muted}Adaptive skill %skill%%.'
  recent: '{muted}Latest rounds: %results%'
  won: '{success}W'
  lost: '{error}L'
  drawn: '{muted}D'
  figure: '{muted}  %figure%: {letters}%now%'
  steady: '{muted}  %figure%: {letters}%before% → %now%'
  better: '{muted}  %figure%: {letters}%before% → {success}%now% ▲'
  worse: '{muted}  %figure%: {letters}%before% → {error}%now% ▼'
  none: '%prefix% {letters}You have finished no round of %mode%{letters} yet.'
  unreadable: '{error}Your record cannot be read, and has been left as it is. Tell the owner.'

replay:
  writing: '{muted}Writing the page of your last round...'
  written: '%prefix% {letters}Open this file in a browser: {info}%path%'
  failed: '{error}That replay could not be written. The owner has been told why.'
  busy: '{error}The server is behind with its replays. Try again in a moment.'
  none: '{error}There is no recorded round of yours yet.'
  skipped: '{error}The server was too busy to record your latest round.'
  'off': '{error}This server records no rounds.'

help:
  duel: 'challenges a player, under your settings'
  duel-accept: 'takes up a challenge'
  duel-decline: 'turns one down'
  rematch: 'fights your last opponent again'
  spectate: "lists the fights, or watches a player's"
  warmup: 'gives you the arena and your kit, with no opponent'
  leave: 'ends your fight, or stops watching'
  stats: 'shows your rating, and how your figures are changing'
  replay: 'writes your last round as a web page'
