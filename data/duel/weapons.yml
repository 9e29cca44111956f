duel:
  weapons: {}
