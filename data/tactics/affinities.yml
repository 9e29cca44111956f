# What points in a damage type give. The abilities work only with a weapon of that type in hand.
tactics:
  affinities:
    slashing:
      max-level: 20
      stats: {slashing-damage: {per-level: 3}}
      abilities:
        extra-sweep: {does: splash, percent: 50, chance: {base: 10, per-level: 5}, area: beside, count: 1, others: true}
    cleaving:
      max-level: 20
      stats: {cleaving-damage: {per-level: 3}}
      abilities:
        break-armor: {amount: 2, chance: {base: 5, per-level: 3}}
    blunt:
      max-level: 20
      stats: {blunt-damage: {per-level: 3}}
      abilities:
        stun: {chance: {base: 5, per-level: 3}}
    water:
      max-level: 20
      stats: {water-damage: {per-level: 3}}
      abilities:
        soaked: {on: shove, chance: {base: 5, per-level: 3}}
        push: {distance: 1, with-previous: true}
    special: # also strengthens horns, potions and banners
      max-level: 20
      stats: {special-damage: {per-level: 3}}
      abilities:
        free-attack: {does: refund, amount: 1, chance: {per-level: 3}}
    pet:
      max-level: 20
      stats: {pet-damage: {per-level: 3}, ally-health: {per-level: 3}, party-size: {per-level: 1}}
    ranged:
      max-level: 20
      stats: {ranged-damage: {per-level: 3}}
      abilities:
        lucky-ricochet: {does: splash, percent: 50, chance: {per-level: 5}, area: chain, radius: 2, count: 1, others: true}
    physical:
      max-level: 20
      stats: {physical-damage: {per-level: 3}}
      abilities:
        counter: {percent: 100, when: melee, chance: {per-level: 3}}
