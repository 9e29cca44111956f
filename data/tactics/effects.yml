# Buffs and debuffs. `stats` and `abilities` count once for each level. `turns` is how long one
# lasts if its source does not say.
tactics:
  effects:
    speed: {harmful: false, turns: 5, stats: {speed: 2}}
    strength: {harmful: false, turns: 5, stats: {attack: 3}}
    resistance: {harmful: false, turns: 5, stats: {resistance: 2}}
    regeneration: {harmful: false, turns: 3, stats: {regen: 2}}
    fire_resistance: {harmful: false, turns: 4, stats: {fire-protection-percent: 100}}
    invisibility: {harmful: false, turns: 4, stats: {invisible: true}}
    absorption: {harmful: false, turns: 10, stats: {absorption: 4}}
    luck: {harmful: false, turns: 4, stats: {luck: 1}}
    slow_falling: {harmful: false, turns: 4, stats: {steady: true}}
    haste: {harmful: false, turns: 4, stats: {ap: 1}}
    water_breathing: {harmful: false, turns: 4, stats: {water-damage: 2}}
    fortified: {harmful: false, turns: 3, stats: {defense: 2}}
    inspired: {harmful: false, turns: 20, stats: {speed: 1}}
    gust: {harmful: false, turns: 10} # Wind Burst's bonus, kept for the next blow

    # The hero loses `amount`. A creature loses its level, and `percent` of its full health.
    poison: {harmful: true, turns: 3, abilities: {sicken: {amount: 1, percent: 5}}}
    wither: {harmful: true, turns: 3, abilities: {decay: {effect: wither, amount: 2, percent: 5}}}
    burning: {harmful: true, turns: 3, abilities: {wound: {amount: 1, fire: true, on: round}}}
    slowness: {harmful: true, turns: 3, stats: {speed: -1}}
    weakness: {harmful: true, turns: 3, stats: {attack: -2}}
    blindness: {harmful: true, turns: 3, stats: {range: -2}}
    mining_fatigue: {harmful: true, turns: 3, stats: {ap: -1}}
    levitation: {harmful: true, turns: 3, stats: {speed: -1}}
    darkness: {harmful: true, turns: 3, stats: {range: -1}}
    soaked: {harmful: true, turns: 1, stats: {speed: -1, conductive: true}}
    confusion: {harmful: true, turns: 1, stats: {confused: true}}
    stun: {harmful: true, turns: 1, stats: {stunned: true}}
    bleed: {harmful: true, fades: true, stats: {bleeding: 1}}
    sandblasted: {harmful: true, turns: 1, stats: {speed: -1}}
    venom:
      harmful: true
      turns: 3
      abilities:
        spread-poison: &spread {does: infect, effect: poison, area: around-self, side: friends, family: arthropod}
        spread-slowness: {<<: *spread, effect: slowness}
        spread-venom: {<<: *spread, effect: venom}

    # These mark a change that lasts for the battle.
    blessing_spent: {harmful: false, permanent: true}
    trident_bearer: {harmful: false, permanent: true, stats: {range: 2, shoots: true}}
    frantic: {harmful: false, permanent: true, stats: {speed: 1}}
    furious: {harmful: false, permanent: true, stats: {damage-percent: 50}}
    frenzy: {harmful: false, permanent: true, stats: {enraged: true}}
    mounting_rage: {harmful: false, permanent: true, stats: {damage-percent: 10}}
    second_phase: {harmful: false, permanent: true, stats: {enraged: true, attack: 1, speed: 1}}
