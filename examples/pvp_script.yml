# A script tests one rule. Here a full-charge diamond sword does 7, of which a diamond suit lets
# 1.89 through, leaving steve at 18.11. He is still invulnerable when the second swing comes.
rules: pvp
fighters:
  - {name: alex, at: [0.5, 0, 0.5], hand: diamond_sword}
  - name: steve
    at: [0.5, 0, 2.5]
    armor: [diamond_helmet, diamond_chestplate, diamond_leggings, diamond_boots]
script:
  - alex attack steve
  - wait 1
  - alex attack steve
  - wait 1
