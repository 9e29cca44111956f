// From the handshake to standing in an arena.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { INTENT } from './support/connection.js'
import { Fighter } from './support/fighter.js'
import { FULL_HEALTH } from './support/player.js'
import { RawClient } from './support/raw-client.js'
import { startServer } from './support/server.js'

const thresholdOf = player => player.inbox.all('compress')[0]?.threshold

test('a player arrives on solid ground, in survival, healthy and fed', async t => {
  const player = await (await startServer(t)).join()
  const [arrival, ...corrections] = player.inbox.all('position')
  assert.deepEqual(player.position.toArray(), [arrival.x, arrival.y, arrival.z])
  assert.deepEqual(corrections, [])
  assert.equal(player.view.blockAt(player.position), 'air')
  assert.equal(player.inbox.all('login')[0].worldState.gamemode, 'survival')
  assert.deepEqual([player.view.health, player.view.food], [FULL_HEALTH, 20])
})

test('mineflayer, which knows no packs, reads the same arena as the checker', async t => {
  const player = await (await startServer(t)).join('Alice', Fighter)
  for (const height of [-1, 0]) {
    const point = player.position.offset(0, height, 0)
    assert.equal(player.mineflayer.blockAt(point).stateId, player.view.stateAt(point))
  }
})

test('compression is on by default', async t => {
  assert.ok(thresholdOf(await (await startServer(t)).join()) >= 0)
})

for (const [threshold, announced] of [[0, 0], [64, 64], [-1, undefined]]) {
  test(`a player can join and chat with a compression threshold of ${threshold}`, async t => {
    const config = { server: { 'compression-threshold': threshold } }
    const server = await startServer(t, { config })
    const player = await server.join()
    player.say('z'.repeat(200))
    await player.inbox.line(/z{200}/)
    assert.equal(thresholdOf(player), announced)
  })
}

test('a player gets the offline UUID of their name, whichever one they claim', async t => {
  const { view } = await (await startServer(t)).join('Notch')
  assert.equal(view.profile.uuid, 'b50ad385-829d-3141-a216-7e7d7539ba7f')
  assert.equal(view.players.get(view.profile.uuid).name, 'Notch')
})

test('a client that was transferred from another server can join', async t => {
  const server = await startServer(t)
  const player = server.connect(RawClient, { name: 'Alice', intent: INTENT.transfer })
  await player.ready()
  assert.equal(player.view.profile.username, 'Alice')
})

test('a name that no account could have is refused', async t => {
  const server = await startServer(t)
  for (const name of ['', 'x'.repeat(17), 'two words', '§cred', 'new\nline']) {
    assert.ok(await server.refusal(name), `no reason was given to ${JSON.stringify(name)}`)
  }
})

test('a full server says so, and has room again once someone leaves', async t => {
  const server = await startServer(t, { config: { server: { 'max-players': 1 } } })
  const alice = await server.join('Alice')
  assert.match(await server.refusal('Bob'), /full/i)
  alice.client.end()
  await alice.closed()
  await server.join('Bob')
})

test('one name is never in the game twice', async t => {
  const server = await startServer(t)
  const twins = [await server.join('Alice'), server.connect(RawClient, { name: 'Alice' })]
  const loser = await Promise.race(twins.map(twin => twin.closed().then(() => twin)))
  assert.ok(loser.farewell)
  await twins.find(twin => twin !== loser).ready()
})
