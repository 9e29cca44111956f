# Three weights that make these weapons too strong. The worked example in docs/lab.md starts from them.
duel:
  weapons:
    rapier: {weight: 5}
    spear: {weight: 8}
    lance: {weight: 14}
