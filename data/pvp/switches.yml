# Rules on which servers differ. These are the game's own settings.
pvp:
  switches:
    attribute-swapping: true # a hit in the tick of a hotbar change has the old item's damage
    shield-stun: false # if true, a blocked hit opens no window, so the next one pushes
