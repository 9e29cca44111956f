# The kinds of ground. A glyph stands for its tile in an arena's rows.
tactics:
  tiles:
    floor: {glyph: ".", traits: bare}
    obstacle: {glyph: "#", traits: [obstacle, breakable]}
    wall: {glyph: "X", traits: obstacle}
    debris: {glyph: "%", traits: [obstacle, breakable]}
    water:
      glyph: "~"
      traits: water
      abilities:
        soaked: {on: [enter, stand], unless: swims}
        dunk: {does: soaked, turns: 2, on: enter, when: pushed, unless: swims}
    deep_water: {glyph: "=", traits: [water, pit]}
    void: {glyph: "O", traits: pit}
    lava:
      glyph: "&"
      traits: [harmful, hot]
      abilities:
        wound: {amount: 3, fire: true, on: [enter, stand]}
    fire:
      glyph: "^"
      traits: [harmful, hot]
      abilities:
        wound: {amount: 2, fire: true, on: [enter, stand]}
        spread: {does: place, tile: fire, turns: 3, onto: flammable, area: near-target, on: round}
    powder_snow:
      glyph: "*"
      traits: harmful
      abilities:
        freeze: {amount: 1, unless: snowshoes}
    tall_grass: {glyph: ";", traits: [cover, fragile, flammable]}
    web: {glyph: "w", traits: [sticky, fragile]}

    # What the hero puts down.
    campfire:
      glyph: "c"
      abilities:
        heal: {amount: 1, on: round, area: around-target, side: friends}
    honey: {glyph: "h", traits: sticky-to-enemies}
    banner: {glyph: "P", aura-radius: 2, defense: 2}
    scaffolding: {glyph: "H", range: 1}

    # What bosses leave. One that is fragile can be smashed before its time runs out.
    brambles:
      glyph: "x"
      traits: [harmful, fragile, flammable]
      abilities:
        wound: {amount: 2, on: [enter, stand]}
    grave:
      glyph: "+"
      traits: fragile
      abilities:
        summon: {creature: husk, on: expire}
    blasting_cap:
      glyph: "!"
      traits: [harmful, fragile]
      abilities:
        wound: {amount: 4, on: enter}
        clear: {onto: fragile, on: enter}
    lantern:
      glyph: "i"
      traits: fragile
      abilities:
        summon: {creature: phantom, on: expire}
