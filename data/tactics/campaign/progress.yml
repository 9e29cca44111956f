# The campaign's general figures.
tactics:
  campaign:
    battles-per-biome: 5 # the last is the boss
    starting-kit: # the first is held, and armour is worn
      - stone_sword
      - leather_chestplate
      - leather_boots
      - {item: bread, count: 3}
      - {item: snowball, count: 2}
      - bone
      - stone_sword # the first lasts 14 blows
      - stick # never breaks

    health-percent-per-battle: 10 # more for enemies, with each battle of a biome
    battles-per-enemy: 1 # each this many bring one more enemy
    max-enemies: 7
    animal-percent: 60 # the chance of a wild animal to tame, while the party has room
    percent-per-cycle: 25 # more health and attack with each New Game+

    rest-percent: 20 # of full health, regained in camp. A new biome begins at full health.
    boss-emeralds: 5 # on top of the biome's
    wins-per-level: 2
    per-level: {max-health: 1} # besides the point to spend

    # What a stat point buys, and how many each can take.
    training:
      speed: {stats: {speed: 1}, max: 3}
      ap: {stats: {ap: 1}, max: 2}
      melee_power: {stats: {melee-power: 1}, max: 20}
      ranged_power: {stats: {ranged-power: 1}, max: 20}
      armor_class: {stats: {armor-class: 1}, max: 20}
      vitality: {stats: {vitality: 1}, max: 20}
      luck: {stats: {luck: 1}, max: 10}
      resourceful: {stats: {resourceful: 1}, max: 3}
