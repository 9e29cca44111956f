// Usage: node serve.cjs PORT
// flying-squid as lean as its settings make it: flat, unsaved, unlogged, with a short view.
const { createMCServer } = require('flying-squid')

createMCServer({
  ...require('flying-squid/config/default-settings.json'),
  host: '127.0.0.1',
  port: Number(process.argv[2]),
  'online-mode': false,
  'max-players': 100,
  logging: false,
  worldFolder: undefined,
  generation: { name: 'superflat', options: {} },
  'view-distance': 4
}).on('ready', () => console.log('listening'))
