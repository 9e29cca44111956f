# Every word that players read. A message that is left out keeps its default, and an empty one ('')
# is not sent. /reload reads this file again.
#
#   {success}   a colour of the palette, one of the game's ({gold}), or {#55FFAA}
#   {bold}      also {italic}, {underlined}, {strikethrough} and {obfuscated}, until the next colour
#   &a &l       the game's codes work too; {{ and && give the sign itself
#   %name%      a placeholder: a message may use those that it has here, and %prefix%
#
# A list gives several lines.
version: 1

palette:
  primary: '#FFB347'
  secondary: '#7FC8F8'
  accent: '#D9A5FF'
  letters: '#E8E8E8'
  letters_black: '#5C5C5C'
  muted: '#A0A0A0'
  success: '#6FE08A'
  warning: '#FFD866'
  error: '#FF6B6B'
  info: '#66D9EF'

prefix: '{primary}{bold}Fray {letters_black}»'

chat:
  line: '<%player%> %words%'
  too-fast: '{error}You are chatting too fast. That line was not sent.'

# Why a connection was closed.
kick:
  wrong-version: 'This server is for Minecraft %version%. Choose that version in your launcher.'
  bad-name: 'A name is 1 to 16 letters, digits and underscores.'
  full: 'The server is full.'
  no-md5: "The server's OpenSSL refuses MD5, which offline logins need."
  unverified: 'Your account could not be verified. Restart the game and its launcher.'
  session-service-down: 'The session service cannot be reached. Try again later.'
  use-the-proxy: "Join through this network's proxy."
  wrong-secret: "The proxy and this server do not have the same secret. Tell the owner."
  banned: 'You are banned from this server. %reason%'
  not-allowed: "You are not on this server's allow list."
  kicked: 'An operator has kicked you. %reason%'
  too-many-connections: 'Too many players are connected from your address.'
  too-many-logins: 'Too many logins have come from your address. Try again in a minute.'
  too-many-commands: 'Your client sent too many commands.'
  pinged: 'The ping was answered.'
  replaced: 'You logged in from another location.'
  out-of-turn: 'Your client sent a packet out of turn.'
  too-large: 'Your client sent a packet that is too large.'
  malformed: 'Your client sent a malformed packet.'
  too-many-packets: 'Your client sent too many packets.'
  false-keep-alive: 'Your client answered a keep-alive that was never sent.'
  not-reading: 'The client stopped reading.'
  slow-login: 'Took too long to log in.'
  timed-out: 'Timed out.'
  unreadable-profile: 'Your saved profile cannot be read, and has been left as it is. Tell the owner.'
  out-of-memory: 'The server is out of memory.'
  stopping: 'The server is stopping.'

command:
  unknown: "{error}Unknown command '%word%'. %hint%"
  unknown-word: "{error}Unknown choice '%word%'. %hint%"
  did-you-mean: "{letters}Did you mean '%nearest%'?"
  choices: '{letters}Choose from %choices%.'
  see-help: '{letters}/help lists the commands.'
  usage: '{error}Type %usage%.'
  not-a-number: "{error}Expected a number from %least% to %most%, not '%word%'."
  forbidden: '{error}You need the permission %permission% for that.'
  elsewhere: '{error}That belongs to another game. {letters}/play %game% takes you there.'
  players-only: '{error}Only a player can do that.'
  console-only: '{error}That is for the console.'
  no-such-player: "{error}Nobody here is called '%player%'."
  help-line: '{primary}%usage% {letters_black}- {letters}%help%'
  games: '%prefix% {letters}The games here are %games%. Type /play and one of them.'
  already-playing: '{muted}You are there already.'
  players: '%prefix% {letters}%count% online: %players%'
  reloaded: '%prefix% {success}Reloaded.'
  reload-failed: '{error}Kept the old settings of this file. %fault%'
  reload-warning: '{warning}%fault%'
  failed: '{error}%fault%'

access:
  op: '%prefix% {letters}%who% is an operator.'
  deop: '%prefix% {letters}%who% is not an operator.'
  still-op: '{warning}%who% is an operator in permissions.yml. Remove them there.'
  allow: '%prefix% {letters}%who% is on the allow list.'
  disallow: '%prefix% {letters}%who% is off the allow list.'
  ban: '%prefix% {letters}%who% is banned.'
  pardon: '%prefix% {letters}%who% is not banned.'
  ban-ip: '%prefix% {letters}The address %who% is banned.'
  pardon-ip: '%prefix% {letters}The address %who% is not banned.'
  kick: '%prefix% {letters}%who% was kicked.'

status:
  summary: '%prefix% {letters}%players% of %max% players, up %minutes% min, %memory% MiB'
  game: '{muted}  %game%: %players%'
  ticks: '{letters}Ticks of the last %seconds% s, in ms of 50: median %median%, p99 %p99%, worst %worst%'
  sending: '{letters}Sending their packets, on another thread: median %median%, p99 %p99%, worst %worst%'
  saving: '{success}Players are saved in %store%.'
  not-saving: '{error}%store% is failing, so progress is waiting to be saved. See the log.'

backup:
  done: '%prefix% {letters}Wrote a backup to %file%. Profiles: %count%'
  busy: '{error}A backup cannot start now. Try again in a moment.'

# What /help says of each command.
help:
  help: 'lists the commands'
  play: 'takes you to another game'
  lobby: 'takes you back to the lobby'
  list: 'shows who is online'
  reload: "reads the server's files again"
  op: 'gives a player every permission'
  deop: 'takes that away'
  allow: 'puts a player on the allow list'
  disallow: 'takes them off it'
  ban: 'keeps a player out'
  pardon: 'lets them in again'
  ban-ip: 'keeps an address out'
  pardon-ip: 'lets it in again'
  kick: 'disconnects a player'
  status: 'shows players, memory and tick times'
  backup: 'copies every profile to a file'
  stop: 'saves, and stops the server'
