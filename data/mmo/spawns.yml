# Where the realm's mobs live. `/combat reload` applies a change: a mob that no longer belongs goes
# when it is next at rest. A key that is left out keeps the value shown here, and `rules` is replaced
# whole. There are 20 ticks to a second.
mmo:
  spawns:
    wake-blocks: 48 # mobs live within at least so far of a player
    sleep-ticks: 200 # and go this long after the last player has
    respawn-ticks: 600 # after a death, before its den is filled again
    clear-blocks: 14 # none appears nearer to a player than this
    leash-blocks: 28 # one that is led further from its den goes back, and heals

    # `in` is a biome of realm.yml, or an area of areas.yml, whose rule then comes first. Levels rise
    # through a biome with the distance from the camp. `density` is mobs to a chunk of 16 x 16
    # blocks, up to 16, and `mobs` gives the kinds of mobs.yml their weights.
    rules:
      - {in: yard, levels: 1, density: 3, mobs: {armor_stand: 1}}
      - in: Sunlit Meadows
        levels: [1, 4]
        density: 1.8
        mobs: {zombie: 7, spider: 2, cow: 2, pig: 2, sheep: 2, chicken: 2}
      - in: Whisperwood
        levels: [4, 9]
        density: 1.5
        mobs: {zombie: 4, skeleton: 4, spider: 4, wolf: 2, pig: 2}
      - in: Murkfen
        levels: [9, 14]
        density: 1.7
        mobs: {drowned: 5, bogged: 3, slime: 3, witch: 1.5, chicken: 1}
      - in: Scorched Mesa
        levels: [14, 19]
        density: 1.3
        mobs: {husk: 6, cave_spider: 3, parched: 3, breeze: 1, rabbit: 2}
      - in: Frostfang Peaks
        levels: [19, 24]
        density: 1.3
        mobs: {stray: 4, vindicator: 4, polar_bear: 2, wolf: 1, sheep: 1}
      - in: The Ashlands
        levels: [24, 29]
        density: 1.2
        mobs: {wither_skeleton: 6, blaze: 3, piglin_brute: 1.5, magma_cube: 2}

    boss:
      kind: hollow_king # or none
      at: The Hollow Throne # a landmark of realm.yml
      level: 30
      blocks: 21 # it fights those within so far of the middle, and heals when there are none
      return-ticks: 6000
