# Sword and shield against a mace, both in mail. This is the fight that `make bench` times.
rules: duel
fighters:
  - name: Aldric
    bot: HARD
    at: [0, 0, 0]
    hand: sword
    offhand: shield
    armor: [gambeson, mail_shirt, helm, leather_gloves, padded_hose, leather_boots]
    inventory: [potion, dagger]
  - name: Berengar
    bot: HARD
    at: [12, 0, 0]
    hand: mace
    offhand: shield
    armor: [gambeson, mail_shirt, helm, leather_gloves, padded_hose, leather_boots]
    inventory: [potion, dagger]
