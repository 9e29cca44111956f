# A tour of the supplies. Alex webs Steve, rides a wind charge, and smashes him into his totem.
# Steve splashes a potion, cuts the web and pearls away. After seven quiet seconds, both restock.
rules: pvp
house-rules: {restock-ticks: 140, hits-to-win: 100}
fighters:
  - name: alex
    at: [0.5, 0, 0.5]
    hand: cobweb
    inventory: [wind_charge, {item: mace, enchantments: {density: 3, fire_aspect: 1}}]
  - name: steve
    at: [0.5, 0, 2.5]
    hand: {item: splash_potion, potion: strong_healing}
    offhand: totem_of_undying
    inventory: [iron_sword, ender_pearl]
script:
  - alex use on 0 -1 2
  - alex slot 2
  - alex look 0 90
  - alex use
  - alex slot 3
  - wait 23
  - alex attack steve
  - wait 5
  - steve look 0 90
  - steve use
  - steve slot 2
  - steve mine 0 0 2
  - wait 10
  - steve slot 3
  - steve look 0 0
  - steve use
  - wait 140
