# A trim gives its pattern's `per-piece` bonus and its material's, for each piece. `stats` and
# `abilities` come with one pattern on all four.
tactics:
  trims:
    sentry:
      per-piece: {ranged-power: 1}
      title: Overwatch
      abilities:
        overwatch: {does: counter, percent: 100, when: ranged}
    dune:
      per-piece: {blunt-damage: 1}
      title: Sandstorm
      abilities:
        sandblasted: {on: turn-end, area: near-self, radius: 2}
    coast:
      per-piece: {water-damage: 1}
      title: Tidal
      abilities:
        heal: {amount: 1, on: round, when: in-water}
    wild: {per-piece: {ap: 1}, title: Feral, abilities: {compound-streak: 30}}
    ward: {per-piece: {armor-class: 1}, title: Fortress, stats: {braced-percent: 50}}
    eye: {per-piece: {range: 1}, title: Eagle Eye, stats: {ranged-critical-percent: 30}}
    vex: {per-piece: {armor-penetration: 1}, title: Ethereal, stats: {evasion-percent: 20}}
    tide:
      per-piece: {regen: 1}
      title: Ocean's Blessing
      abilities:
        oceans-blessing: {does: restore, percent: 100, on: hurt, below: 25, once: blessing_spent}
    snout:
      per-piece: {cleaving-damage: 1}
      title: Brute Force
      abilities:
        brute-force: {does: splash, percent: 50, when: melee, area: around-target, others: true}
    rib: {per-piece: {special-damage: 1}, title: Infernal, stats: {fire-power: 3}}
    spire: {per-piece: {luck: 1}, title: Fortune's Peak, stats: {emerald-percent: 100}}
    wayfinder: {per-piece: {speed: 1}, title: Pathfinder, stats: {crosses: true}}
    shaper:
      per-piece: {defense: 1}
      title: Earthshatter
      abilities:
        earthshatter: {does: damage, amount: 2, on: move, after-tiles: 3, area: around-self}
    silence:
      per-piece: {stealth: 1}
      title: Phantom
      stats: {head-start: 2}
      abilities:
        invisibility: {turns: 2, on: start}
    raiser: {per-piece: {ally-damage: 1}, title: Rally, stats: {ally-speed: 2, ally-damage: 1}}
    host:
      per-piece: {max-health: 2}
      title: Symbiote
      abilities:
        heal: {amount: 1, on: kill, area: self}
    flow:
      per-piece: {speed: 1}
      title: Current
      abilities:
        current: {does: refund, amount: 1, on: kill}
    bolt:
      per-piece: {slashing-damage: 1}
      title: Thunderstrike
      abilities:
        stun: {turns: 1, when: critical}

  materials:
    iron: {defense: 1}
    copper: {speed: 1}
    gold: {luck: 1}
    lapis: {special-damage: 1}
    emerald: {ap: 1}
    diamond: {melee-power: 1}
    netherite: {armor-penetration: 1}
    redstone: {ranged-power: 1}
    amethyst: {regen: 1}
    quartz: {max-health: 2}
    resin: {ally-damage: 1}
