# What the abilities are worth: two equal players, of whom only one uses them. Run it with `sim`.
rules: mmo
fighters:
  - {name: adept, bot: normal, <<: &gear {level: 10, hand: diamond_sword, armor: [iron_chestplate]}}
  - {name: novice, bot: plain, <<: *gear}
