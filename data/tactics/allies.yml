# Creatures that can fight for the hero. A wild animal keeps to itself until one of its kind is
# hurt, and is tamed with food. `prey` is whom it goes for as an ally.
tactics:
  creatures:
    wolf: {health: 8, family: animal, stats: {attack: 3, range: 1, speed: 3, neutral: true}}
    fox:
      health: 7
      family: animal
      stance: flank
      stats: {attack: 3, range: 1, speed: 3, neutral: true, snowshoes: true}
      abilities:
        drop: {item: sweet_berries, chance: 50}
    cat: {health: 6, family: animal, stats: {attack: 2, range: 1, speed: 4, neutral: true}}
    goat:
      health: 8
      family: animal
      prey: nearest-to-hero
      stats: {attack: 3, defense: 1, range: 1, speed: 2, neutral: true}
      abilities:
        drop-loot: {loot: horns, chance: 10}
    llama:
      health: 10
      family: animal
      stance: kite
      keep-away: 1
      stats: {attack: 2, defense: 1, range: 2, speed: 2, shoots: true, neutral: true}
    bee:
      health: 4
      family: [animal, arthropod]
      prey: weakest
      stats: {attack: 2, range: 1, speed: 4, crosses: true, neutral: true}
      abilities:
        drop: {item: honey_bottle, chance: 50}
    iron_golem: {health: 20, prey: nearest-to-hero, stats: {attack: 5, defense: 3, range: 1, speed: 2}}
    snow_golem: {health: 5, stance: kite, stats: {attack: 2, range: 3, speed: 2, shoots: true, snowshoes: true}}
