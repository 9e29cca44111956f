# `critical` is the chance, in percent, that a blow finds a hole and the layer stops none of it.
duel:
  armor:
    # Padding: light, and at its best under a crushing blow.
    arming_cap: {covers: [head], layer: inner, weight: 1, critical: 10, defense: {slash: 1, stab: 1, chop: 1, crush: 3}}
    gambeson:
      {covers: [chest, waist, left arm, right arm], layer: inner, weight: 4, critical: 10,
       defense: {slash: 2, stab: 1, chop: 2, crush: 3}}
    padded_hose:
      {covers: [left leg, right leg], layer: inner, weight: 2, critical: 10,
       defense: {slash: 2, stab: 1, chop: 2, crush: 3}}

    # Leather.
    leather_cap: {covers: [head], layer: outer, weight: 1, critical: 15, defense: 2}
    leather_jerkin: {covers: [chest, waist], layer: middle, weight: 4, critical: 10, defense: 3}
    leather_gloves: {covers: [left hand, right hand], layer: inner, weight: 1, critical: 10, defense: 2}
    leather_boots: {covers: [left foot, right foot], layer: middle, weight: 2, critical: 10, defense: 2}

    # Mail: it turns an edge, and does little against a point or a hammer.
    mail_coif: {covers: [head], layer: middle, weight: 3, critical: 15, defense: {slash: 5, stab: 2, chop: 4, crush: 1}}
    mail_shirt:
      {covers: [chest, waist, left arm, right arm], layer: middle, weight: 12, critical: 10,
       defense: {slash: 6, stab: 3, chop: 5, crush: 1}}
    mail_leggings:
      {covers: [left leg, right leg, left foot, right foot], layer: middle, weight: 8, critical: 10,
       defense: {slash: 6, stab: 3, chop: 5, crush: 1}}

    # Plate: it is beaten by weight, or through its joints.
    helm: {covers: [head], layer: outer, weight: 5, critical: 10, defense: &plate {slash: 9, stab: 8, chop: 8, crush: 4}}
    breastplate: {covers: [chest, waist], layer: outer, weight: 12, critical: 5, defense: *plate}
    vambraces: {covers: [left arm, right arm], layer: outer, weight: 5, critical: 15, defense: *plate}
    gauntlets: {covers: [left hand, right hand], layer: outer, weight: 3, critical: 15, defense: *plate}
    greaves:
      {covers: [left leg, right leg, left foot, right foot], layer: outer, weight: 9, critical: 15,
       defense: *plate}

    # A shield covers the arm and hand that hold it, or the cell that it blocks.
    buckler: {shield: true, weight: 3, critical: 5, defense: 9}
    shield: {shield: true, weight: 8, critical: 2, defense: {slash: 16, stab: 14, chop: 14, crush: 12, shoot: 20}}
    tower_shield: {shield: true, weight: 20, critical: 0, defense: {slash: 26, stab: 24, chop: 24, crush: 20, shoot: 30}}
