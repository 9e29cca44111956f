// Starting, configuring and stopping the program.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { Fray } from './support/fray.js'
import { RawClient } from './support/raw-client.js'
import { startServer } from './support/server.js'

async function failToStart (t, options) {
  const fray = new Fray(options)
  t.after(() => fray.discard())
  const { code } = await fray.ended()
  assert.doesNotMatch(fray.output, /listening on|Sanitizer/)
  return { code, stderr: fray.stderr }
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  test(`${signal} tells every client why, and exits with 0`, async t => {
    const server = await startServer(t)
    const fighting = await server.join('Alice')
    await fighting.spawnBot()
    const configuring = server.connect(RawClient, { name: 'Bob', stopAt: 'select_known_packs' })
    await configuring.inbox.first('select_known_packs')

    assert.deepEqual(await server.fray.stop(signal), { code: 0, signal: null })
    for (const client of [fighting, configuring]) {
      await client.closed()
      assert.match(client.farewell, /\w/)
    }
  })
}

test('a client that has stopped reading does not keep the server from stopping', async t => {
  const server = await startServer(t)
  const { client: { socket } } = await server.join()
  socket.unpipe().pause()
  assert.deepEqual(await server.fray.stop('SIGINT'), { code: 0, signal: null })
  socket.resume()
})

test('the first start writes a commented config, which the next start accepts', async t => {
  const written = readFileSync((await startServer(t)).fray.configPath, 'utf8')
  for (const line of [/^\s*# \w/m, /^bot:/m, /^ +mode: /m, /^ +difficulty: /m]) {
    assert.match(written, line)
  }

  const { fray } = await startServer(t, { config: written })
  assert.doesNotMatch(fray.output, /warning/i)
})

test('a config that exists is left as its owner wrote it', async t => {
  const config = '# mine\nbot: {difficulty: HARD}\n'
  const { fray } = await startServer(t, { config })
  assert.equal(readFileSync(fray.configPath, 'utf8'), config)
})

const BAD_CONFIGS = {
  'a misspelt key': ['server:\n  max-playres: 3\n', /config\.yml:2:3: .*max-players/],
  'a misspelt difficulty': ['bot:\n  difficulty: HRAD\n', /config\.yml:2:15: .*hard/i],
  'a port out of range': ['server:\n  port: 70000\n', /config\.yml:2:9: /],
  'broken YAML': ['bot: [\n', /config\.yml:\d+:\d+: /]
}

for (const [fault, [config, message]] of Object.entries(BAD_CONFIGS)) {
  test(`a config with ${fault} stops the start, and the error says where`, async t => {
    const { code, stderr } = await failToStart(t, { config })
    assert.match(stderr, message)
    assert.equal(code, 2)
  })
}

test('an unknown mode falls back to NONE, with a warning that lists the modes', async t => {
  const server = await startServer(t, { config: 'bot:\n  mode: SWROD\n' })
  const bot = await (await server.join()).spawnBot()
  assert.equal(bot.equipment.hand.item, 'diamond_sword')
  for (const word of [/config\.yml:2:/, /SWROD/, /SWORD/i, /NONE/i]) {
    assert.match(server.fray.stderr, word)
  }
})

test('a port that is taken is reported, with status 1', async t => {
  const { port } = await startServer(t)
  const { code, stderr } = await failToStart(t, { port })
  assert.match(stderr, new RegExp(String(port)))
  assert.equal(code, 1)
})
