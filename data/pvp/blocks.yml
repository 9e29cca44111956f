# The blocks that have rules of their own. Every other block has only its collision shape, a
# slipperiness of 0.6 and a speed-factor of 1.
pvp:
  blocks:
    ice: {slipperiness: 0.98}
    packed_ice: {slipperiness: 0.98}
    frosted_ice: {slipperiness: 0.98}
    blue_ice: {slipperiness: 0.989}
    soul_sand: {speed-factor: 0.4}
    water: {medium: water, flow-ticks: 5, flow-drop: 1}
    lava: {medium: lava, flow-ticks: 30, flow-drop: 2, damage: 4, burn-ticks: 300}
    fire: {medium: fire, damage: 1, burn-ticks: 160}
    soul_fire: {medium: fire, damage: 2, burn-ticks: 160}
    cobweb: {medium: web}
    ladder: {medium: ladder}
    vine: {medium: ladder}
    obsidian: {holds-crystal: true}
    bedrock: {holds-crystal: true}
    glowstone: {charges-anchor: true}
