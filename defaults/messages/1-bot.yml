help:
  bot-spawn: 'starts a fight against the bot'
  bot-remove: 'sends the bot away'
  bot-difficulty: 'shows or sets how well the bot plays'
  bot-mode: 'shows or sets its techniques'
  bot-reset: "starts over in the mode's whole kit"
