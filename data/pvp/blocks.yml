# The blocks that change how a body moves. Every other block has only its collision shape, a
# slipperiness of 0.6 and a speed-factor of 1.
pvp:
  blocks:
    ice: {slipperiness: 0.98}
    packed_ice: {slipperiness: 0.98}
    frosted_ice: {slipperiness: 0.98}
    blue_ice: {slipperiness: 0.989}
    soul_sand: {speed-factor: 0.4}
    water: {medium: water}
    lava: {medium: lava}
    cobweb: {medium: web}
    ladder: {medium: ladder}
    vine: {medium: ladder}
