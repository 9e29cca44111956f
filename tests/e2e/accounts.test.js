// Logins that someone vouches for: the session service, or a proxy.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { Fighter } from './support/fighter.js'
import { RawClient } from './support/raw-client.js'
import { SIDE_BY_SIDE, startServer } from './support/server.js'
import { SessionService } from './support/session-service.js'
import { throughProxy } from './support/velocity.js'
import { until } from './support/wait.js'

const SKIN = {
  name: 'textures',
  value: btoa(JSON.stringify({ textures: { SKIN: { url: 'skin'.repeat(60) } } })),
  signature: btoa('s'.repeat(512))
}
const ALICE = { id: '0123456789ab4def8123456789abcdef', name: 'Alice', properties: [SKIN] }
const BOB = { id: 'fedcba9876544210bedcba9876543210', name: 'Bob', properties: [] }

function assertIsAlice ({ view, inbox }) {
  assert.equal(view.profile.uuid.replaceAll('-', ''), ALICE.id)
  assert.equal(view.profile.username, 'Alice')
  const listed = inbox.all('player_info').flatMap(({ data }) => data)
    .find(({ uuid, player }) => player && uuid === view.profile.uuid)
  assert.deepEqual(listed.player.properties, [SKIN])
}

describe('online mode', SIDE_BY_SIDE, () => {
  async function startOnline (t, login) {
    const service = await new SessionService([ALICE, BOB]).start(t)
    const config = { login: { mode: 'online', 'session-service': service.url, ...login } }
    return { service, server: await startServer(t, { config }) }
  }

  test('mineflayer plays encrypted, with the name, UUID and skin of its account', async t => {
    const { service, server } = await startOnline(t)
    const alice = await server.join('aLICE', Fighter, service.signedInAs(ALICE))
    assertIsAlice(alice)
    assert.ok(alice.client.cipher)
    await alice.confirmPlaying()

    assert.match(await server.refusal('Alice', Fighter, service.signedInAs(BOB)), /verified/)
    assert.match(await server.refusal('Alice', Fighter), /verified/)
    await alice.confirmPlaying()
  })

  test('a service that hangs, fails or babbles refuses that login, and stalls nobody', async t => {
    const { service, server } = await startOnline(t, { 'session-timeout-seconds': 2 })
    const alice = await server.join('Alice', Fighter, service.signedInAs(ALICE))
    const refuseBob = () => server.refusal('Bob', Fighter, service.signedInAs(BOB))

    service.misbehave = () => {}
    const hung = refuseBob()
    await until('the server to ask about Bob', () => service.questions === 2)
    assert.equal(await Promise.race([hung, alice.confirmPlaying()]), undefined)
    assert.match(await hung, /session service/)

    for (const answer of [r => r.writeHead(503).end(), r => r.end('{"id":"1","name":"Bob"}')]) {
      service.misbehave = answer
      assert.match(await refuseBob(), /session service/)
    }
    assert.match(server.fray.stdout, /status 503/)
  })
})

describe('behind Velocity', SIDE_BY_SIDE, () => {
  const startBehindProxy = t => startServer(t, {
    config: { login: { mode: 'velocity' } }, files: { 'forwarding.secret': 'sesame\n' }
  })

  test('a player has the name, UUID, skin and address that the proxy gives', async t => {
    const server = await startBehindProxy(t)
    assertIsAlice(await server.join('Other', RawClient, throughProxy('sesame', ALICE)))
    assert.match(server.fray.stdout, /Alice joined from 192\.0\.2\.7/)
  })

  test('a client with no proxy, or with the wrong secret, is refused', async t => {
    const server = await startBehindProxy(t)
    assert.match(await server.refusal('Alice'), /proxy/)
    assert.match(await server.refusal('Alice', RawClient, throughProxy('Sesame', ALICE)), /secret/)
    const { forward } = throughProxy('sesame', ALICE)
    const altered = request => Buffer.from(forward(request).toString('latin1')
      .replace('Alice', 'Admin'), 'latin1')
    assert.match(await server.refusal('Admin', RawClient, { forward: altered }), /secret/)
  })

  test('a ban follows an account to its next name, and spares who takes the old one', async t => {
    const server = await startBehindProxy(t)
    const alice = await server.join('Alice', RawClient, throughProxy('sesame', ALICE))
    await server.fray.type('ban alice')
    await alice.closed()
    const renamed = throughProxy('sesame', { ...ALICE, name: 'Alicia' })
    assert.match(await server.refusal('Alicia', RawClient, renamed), /banned/)
    await server.join('Alice', RawClient, throughProxy('sesame', { ...BOB, name: 'Alice' }))
  })
})
