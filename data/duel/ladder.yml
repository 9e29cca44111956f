# The rungs of `fray play duel`, from the bottom. The player starts at [0, 0, 0], and after a win
# takes one of the prizes.
duel:
  ladder:
    rat:
      story: A rat as big as a dog has the cellar. It is all down low, and so is its bite.
      opponents: [{name: rat, kind: rat, bot: {difficulty: easy, defend: 0, hesitation: 2}, at: [4, 0, 0]}]
      prizes: [buckler, hatchet, leather_jerkin]
    goblin:
      story: A goblin swings a maul too big for it. Guard when the blow is near, then hit back.
      opponents: [{name: goblin, kind: goblin, bot: {difficulty: easy, hesitation: 3}, at: [5, 0, 0]}]
      prizes: [sword, spear, padded_hose]
    wolf:
      story: The wolf is quick, but it must come within knife distance. Lame it, or keep it off.
      opponents: [{name: wolf, kind: wolf, bot: normal, at: [12, 0, 0]}]
      prizes: [shield, helm, rapier]
    bandit:
      story: The bandit's buckler guards the left arm. The hatchet arm is bare.
      opponents: [{name: bandit, kind: bandit, bot: normal, at: [5, 0, 0]}]
      prizes: [mail_shirt, longsword, potion]
    archer:
      story: An archer waits across the yard. A bow does half at sword distance, if you get there.
      opponents: [{name: archer, kind: archer, bot: hard, at: [20, 0, 0]}]
      prizes: [mail_leggings, [longbow, {item: arrow, count: 20}], {item: bandage, count: 2}]
    scorpion:
      story: Shell turns an edge. The sting is slow and terrible, and the tail that bears it is soft.
      opponents: [{name: scorpion, kind: scorpion, bot: normal, at: [5, 0, 0]}]
      prizes: [mace, gauntlets, greaves]
    ambush:
      story: Two at once. A slash meets everyone near its target.
      opponents:
        - {name: cutthroat, kind: cutthroat, bot: normal, at: [5, 0, 0]}
        - {name: thug, kind: goblin, health: 55, bot: easy, at: [12, 0, 0]}
      prizes: [greatsword, breastplate, mail_coif]
    duellist:
      story: She reads every wind-up and punishes it. Let her begin, and cover your head.
      opponents: [{name: duellist, kind: duellist, bot: expert, at: [5, 0, 0]}]
      prizes: [battle_axe, vambraces, {item: tonic, count: 2}]
    knight:
      story: Plate from head to foot. Crush it, stab for the joints, or find where it is thin.
      opponents: [{name: knight, kind: knight, bot: hard, at: [5, 0, 0]}]
      prizes: [halberd, tower_shield, potion]
    troll:
      story: No shield stops that hammer. Count the ticks, take what they give, and be elsewhere.
      opponents: [{name: troll, kind: troll, bot: hard, at: [12, 0, 0]}]
      prizes: [war_hammer, potion, {item: bandage, count: 2}]
    giant:
      story: No blade bites on those legs. Climb it, go for the head, and travel light.
      opponents: [{name: giant, kind: giant, bot: {difficulty: hard, spacing: 0}, at: [12, 0, 0]}]
