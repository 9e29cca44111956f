# Fray's server. Every key may be left out, and then has the value shown here. /reload reads this
# file again. The words that players read are in messages.yml.
version: 1

bot:
  # The kit that you and the bot get, and how it fights: SWORD, POT_PVP, UHC, CRYSTAL_PVP,
  # MACE_PVP, BOXING or NONE. Each player can choose another with /bot mode.
  mode: SWORD
  # EASY, NORMAL, HARD, EXPERT or ADAPTIVE. Each player can choose with /bot difficulty.
  difficulty: NORMAL
  # The hits that win a round of boxing. With 0 it goes on until you leave.
  boxing-hits: 0
  # The line above the hotbar in boxing. Left blank, it is the one in messages.yml.
  boxing-score:

rounds:
  # The rounds that win a series, or 0 for no end. Each player can choose with /bot rounds.
  first-to: 3
  countdown-seconds: 3
  # How long a challenge to a duel stands.
  challenge-seconds: 60
  # With false, players land and rest in an arena of their own, with their kit.
  lobby: true

# Each round is recorded in replays/. The oldest go first, to keep within both limits.
replays:
  enabled: true
  max-megabytes: 256
  max-days: 14
  # A round that starts while this many are being recorded is not. Each takes about 0.1 MiB.
  max-at-once: 200

server:
  # 127.0.0.1 is this machine alone. 0.0.0.0, or '::' for IPv6 too, is everyone, and then
  # login.mode must be online or velocity.
  address: 127.0.0.1
  # --port overrides it.
  port: 25565
  # The line under the server's name in the multiplayer list.
  motd: 'Fray: practise PvP against a bot'
  max-players: 1000
  # For players who have chosen none: an arena's name, or the path of its file. Left blank,
  # each mode has the arena that suits it. Files in arenas/ are offered too.
  arena:
  # From connecting to entering the arena.
  login-timeout-seconds: 30
  # How often to ask a client whether it is still there.
  keep-alive-seconds: 10
  # How long a client may stay silent, or leave that question unanswered.
  idle-timeout-seconds: 30
  # Packets of this many bytes or more are compressed. -1 turns compression off.
  compression-threshold: 256
  # debug, info, warning or error.
  log-level: info

login:
  # offline takes a player's word for their name. online encrypts, and asks Mojang. velocity takes
  # the word of a Velocity proxy that uses modern forwarding.
  mode: offline
  # Allows offline logins on an address that others can reach. Anyone can then be an operator.
  unsafe-let-anyone-be-anyone: false
  # Lets in only operators, and those named with the allow command.
  allow-list: false
  session-service: https://sessionserver.mojang.com
  session-timeout-seconds: 10
  # A copy of the proxy's file of that name.
  velocity-secret-file: forwarding.secret

# A client that passes one of these is dropped.
limits:
  packet-bytes: 65536
  inflated-packet-bytes: 65536
  # A packet counts once more for each 2 KiB of it.
  packets-per-second: 2000
  # A completion, or a click in a menu or in tactics, counts as one. A change of arena counts as 10,
  # and of game or of tactics board as 20.
  commands-per-second: 100
  # Players on one IPv4 address, or one IPv6 /64. Loopback has no limit.
  connections-per-address: 20
  # From one such address, in online mode, where each is a question to the session service.
  logins-per-minute: 60
  # How far a client may fall behind in reading.
  send-queue-bytes: 1048576
  # A .schem past one of these three is left out. The first holds both packed and unpacked.
  schematic-bytes: 33554432
  schematic-blocks: 8388608
  nbt-depth: 512

storage:
  # Empty keeps players in players.sqlite. Servers that share players name one PostgreSQL database,
  # such as 'host=127.0.0.1 dbname=fray user=fray'. `fray import` moves the file's players there.
  postgres: ''
  # With PostgreSQL: how long a server that has died keeps its players from the others.
  lease-seconds: 10

# Kits that every player can take, or give to the bot. `fray data pvp.items` lists the items. Gear
# or an inventory that a kit leaves out is the mode's. `kits: {}` offers none.
kits:
  archer:
    icon: bow
    hand: stone_sword
    armor: [chainmail_helmet, chainmail_chestplate, chainmail_leggings, chainmail_boots]
    inventory:
      - {item: bow, enchantments: {power: 2}}
      - {item: crossbow, enchantments: {quick_charge: 2}}
      - {item: arrow, count: 64}
  axe:
    hand: diamond_axe
    offhand: shield
    armor: [diamond_helmet, diamond_chestplate, diamond_leggings, diamond_boots]
    inventory: [diamond_sword]
  netherite_pot:
    hand: {item: netherite_sword, enchantments: {sharpness: 5, unbreaking: 3}}
    offhand: totem_of_undying
    armor:
      - {item: netherite_helmet, enchantments: &lasting {protection: 4, unbreaking: 3, mending: 1}}
      - {item: netherite_chestplate, enchantments: *lasting}
      - {item: netherite_leggings, enchantments: *lasting}
      - {item: netherite_boots, enchantments: *lasting}
    inventory:
      - {item: golden_apple, count: 32}
      - {item: experience_bottle, count: 64}
      - totem_of_undying
      - {item: splash_potion, potion: strong_healing, count: 26}
      - {item: potion, potion: strong_strength, count: 3}
      - {item: potion, potion: strong_swiftness, count: 3}

# Rules on which servers differ. Left out, they are as in the game.
switches:
#  attribute-swapping: true # a hit in the tick of a hotbar change has the old item's damage
#  shield-stun: false # if true, a hit just after a blocked one still pushes

# The bot's fine tuning. `fray data advanced` prints every key.
advanced:
#  attack:
#    reaction-ms: [350, 120] # at EASY, and at EXPERT
#  defense:
#    shield-chance: 0.35 # at every difficulty
#  pot-pvp:
#    potion-percent: 70 # of its health, at which it pots
#    enchanted-apples: false
#  uhc:
#    lava: true
#  crystal-pvp:
#    anchor: true
#    break-blocks: true
