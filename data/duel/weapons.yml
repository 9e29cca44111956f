# docs/duel-content.md explains each key. Size and weight set the wind-up: an average, unburdened
# human takes 2 ticks over a dagger's slash and 50 over a war hammer's blow.
duel:
  weapons:
    # Small and balanced.
    dagger: {size: 10, weight: 3, reach: knife, guard: 3, damage: {slash: 6, stab: 7}}
    short_sword: {size: 12, weight: 7, reach: sword, guard: 5, damage: {slash: 9, stab: 10, chop: 12}}
    rapier: {size: 14, weight: 6, reach: sword, guard: 4, damage: {slash: 7, stab: 12}}
    sword: {size: 14, weight: 10, reach: sword, guard: 7, damage: {slash: 12, stab: 13, chop: 17}}

    # Small and weighted.
    club: {kind: weighted, size: 12, weight: 10, reach: sword, guard: 3, damage: {crush: 16}}
    hatchet: {kind: weighted, size: 11, weight: 12, reach: sword, guard: 3, damage: {slash: 10, chop: 16}}
    mace: {kind: weighted, size: 12, weight: 15, reach: sword, guard: 4, damage: {crush: 25}}

    # Large and balanced.
    spear: {size: 20, weight: 12, reach: lance, guard: 4, damage: {slash: 9, stab: 17}}
    longsword:
      {size: 17, weight: 12, reach: sword, guard: 10, two-handed: true,
       damage: {slash: 17, stab: 19, chop: 24}}
    greatsword:
      {size: 20, weight: 17, reach: sword, guard: 11, two-handed: true,
       damage: {slash: 24, stab: 24, chop: 34}}
    lance: {size: 26, weight: 20, reach: lance, guard: 3, two-handed: true, damage: {stab: 32}}

    # Large and weighted.
    maul: {kind: weighted, size: 16, weight: 12, reach: sword, guard: 3, two-handed: true, damage: {crush: 30}}
    battle_axe:
      {kind: weighted, size: 16, weight: 22, reach: sword, guard: 6, two-handed: true,
       damage: {slash: 19, chop: 36}}
    halberd:
      {kind: weighted, size: 23, weight: 18, reach: lance, guard: 6, two-handed: true,
       damage: {slash: 20, stab: 24, chop: 35}}
    war_hammer:
      {kind: weighted, size: 19, weight: 30, reach: sword, guard: 6, two-handed: true,
       damage: {crush: 64}}

    bow: {kind: bow, size: 12, weight: 3, draw: 8, reach: bow, guard: 2, two-handed: true, damage: {shoot: 16}}
    longbow: {kind: bow, size: 18, weight: 5, draw: 8, reach: bow, guard: 2, two-handed: true, damage: {shoot: 27}}

    # What bodies fight with when they hold nothing.
    fist: {natural: true, size: 11, weight: 3, reach: knife, guard: 2, damage: {crush: 4}}
    teeth: {natural: true, size: 22, weight: 3, reach: knife, guard: 0, damage: {stab: 15}}
    fangs: {natural: true, size: 24, weight: 5, reach: knife, guard: 0, damage: {stab: 17}}
    claws: {natural: true, size: 20, weight: 3, reach: knife, guard: 0, damage: {slash: 9}}
    pincers: {natural: true, size: 15, weight: 8, reach: sword, guard: 8, damage: {chop: 13}}
    sting: {natural: true, size: 30, weight: 8, reach: sword, guard: 0, damage: {stab: 30}}
    tree_trunk: {kind: weighted, natural: true, size: 18, weight: 14, reach: lance, guard: 0, damage: {crush: 34}}
    heel: {kind: weighted, natural: true, size: 8, weight: 8, reach: sword, guard: 0, damage: {crush: 12}}

  supplies:
    arrow: {ammunition: true}
    potion: {weight: 1, heal: 30}
    tonic: {weight: 1, stamina: 60}
    bandage: {weight: 1, heal: 5, mend: 50}
