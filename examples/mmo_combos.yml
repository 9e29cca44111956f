# All three abilities and both combos, from the keys that a player presses.
# `hero ability dash` and the like do the same in one line.
rules: mmo
combat:
  dodge: {enabled: false}
fighters:
  - {name: hero, at: [0.5, 0, 0.5], hand: iron_sword, armor: [iron_chestplate]}
  - {name: brute, kind: husk, level: 10, at: [0.5, 0, 7.5]}
script:
  - hero swap # with a weapon in hand, this primes Heavy Strike
  - hero hold sneak # two taps of sneak: Dash
  - wait 1
  - hero release sneak
  - wait 1
  - hero hold sneak
  - wait 1
  - hero release sneak
  - wait 9
  - hero attack brute # Dash to Heavy
  - hero hold forward
  - wait 14
  - hero release forward
  - hero hold sneak # sneak and use: Guard
  - hero use
  - wait 1
  - brute attack hero
  - wait 1
  - hero attack brute # Guard Counter
