# The melee weapons of the duel, for `fray sim examples/duel_knights.yml --round-robin`. The knights
# keep their shields, except with a weapon that takes both hands.
loadouts:
  rapier: {hand: rapier}
  sword: {hand: sword}
  mace: {hand: mace}
  spear: {hand: spear}
  longsword: {hand: longsword, offhand: none}
  greatsword: {hand: greatsword, offhand: none}
  lance: {hand: lance, offhand: none}
  battle_axe: {hand: battle_axe, offhand: none}
  halberd: {hand: halberd, offhand: none}
  war_hammer: {hand: war_hammer, offhand: none}
