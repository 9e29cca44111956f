# Left and right are the body's own. `share` is a part's health, in percent of its owner's.
duel:
  bodies:
    human:
      grips: true
      parts:
        head: {cell: high, share: 50, role: head}
        left arm: {cell: mid-left, share: 45}
        left hand: {cell: mid-left, share: 35}
        chest: {cell: mid, share: 100}
        waist: {cell: mid, share: 100}
        right arm: {cell: mid-right, share: 45}
        right hand: {cell: mid-right, share: 35}
        left leg: {cell: low-left, share: 45, role: leg}
        left foot: {cell: low-left, share: 35, role: leg}
        right leg: {cell: low-right, share: 45, role: leg}
        right foot: {cell: low-right, share: 35, role: leg}
      limbs:
        right: {parts: [right arm, right hand], weapon: fist}
        left: {parts: [left arm, left hand], weapon: fist}

    rat:
      parts:
        head: {cell: low, share: 100, role: head}
        body: {cell: low, share: 100}
        legs: {cell: low, share: 40, role: leg}
      limbs:
        right: {parts: [head], weapon: teeth}

    beast:
      parts:
        head: {cell: mid, share: 60, role: head, hide: 1}
        body: {cell: low, share: 100, hide: 3}
        left foreleg: {cell: low-left, share: 25, role: leg}
        right foreleg: {cell: low-right, share: 25, role: leg}
      limbs:
        right: {parts: [head], weapon: fangs}
        left: {parts: [left foreleg, right foreleg], weapon: claws}

    scorpion:
      parts:
        tail: {cell: high, share: 35, hide: {defense: 3, critical: 10}}
        left claw: {cell: mid-left, share: 30, hide: &shell {defense: {slash: 10, stab: 8, chop: 8, crush: 3}, critical: 12}}
        right claw: {cell: mid-right, share: 30, hide: *shell}
        left legs: {cell: low-left, share: 30, role: leg, hide: 5}
        head: {cell: low, share: 50, role: head, hide: *shell}
        back: {cell: low, share: 100, hide: *shell}
        right legs: {cell: low-right, share: 30, role: leg, hide: 5}
      limbs:
        right: {parts: [tail], weapon: sting}
        left: {parts: [left claw, right claw], weapon: pincers}

    # No blade gets through its legs, and nothing else can be reached from the ground.
    giant:
      height: 22
      parts:
        head: {cell: high, share: 100, role: head, aloft: true, hide: {defense: {shoot: 14}}}
        left arm: {cell: mid-left, share: 40, aloft: true, hide: &thick {defense: {slash: 8, stab: 8, chop: 8, crush: 8, shoot: 25}}}
        chest: {cell: mid, share: 100, aloft: true, hide: *thick}
        right arm: {cell: mid-right, share: 40, aloft: true, hide: *thick}
        left leg: {cell: low-left, share: 40, role: leg, hide: &bark {defense: {slash: 90, stab: 90, chop: 90, crush: 45}}}
        right leg: {cell: low-right, share: 40, role: leg, hide: *bark}
      limbs:
        right: {parts: [right arm], weapon: tree_trunk}
        left: {parts: [left leg, right leg], weapon: heel}

    object:
      parts:
        body: {cell: mid, share: 100}
