# Boxes of the realm in which world rules hold. `/combat reload` applies a change, and an area that
# is deleted here is gone. The blocks at both corners are inside, and where areas overlap all of
# their rules hold. A blow is judged by where both the attacker and the victim stand.
#   SAFE_ZONE               nobody is hurt by anybody, and mobs keep out
#   NO_PVP                  players cannot hurt players
#   NO_PVE                  players and mobs cannot hurt each other
#   DISABLE_CUSTOM_COMBAT   Minecraft's own rules: no abilities, and no XP
mmo:
  areas:
    camp: {at: [-19, -64, 106], to: [19, 319, 144], rules: [SAFE_ZONE]}
    yard: {at: [37, -64, 131], to: [55, 319, 149], rules: [DISABLE_CUSTOM_COMBAT]}
    stones: {at: [-77, -64, 55], to: [-63, 319, 69], rules: [NO_PVE]}

    # Players can fight each other only in the yard. These four are all that lies round it.
    north: {at: [-256, -64, -256], to: [255, 319, 130], rules: [NO_PVP]}
    south: {at: [-256, -64, 150], to: [255, 319, 255], rules: [NO_PVP]}
    west: {at: [-256, -64, 131], to: [36, 319, 149], rules: [NO_PVP]}
    east: {at: [56, -64, 131], to: [255, 319, 149], rules: [NO_PVP]}
