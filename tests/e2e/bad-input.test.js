// Malformed or oversized input closes the connection that sent it, and no other.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { deflatedFrame, hex, plainFrame, sized, varInt } from './support/bytes.js'
import { INTENT } from './support/connection.js'
import { RawClient } from './support/raw-client.js'
import { startServer } from './support/server.js'

// Far longer than a test waits, so that a timeout cannot pass for a refusal.
const config = { server: { 'login-timeout-seconds': 120, 'idle-timeout-seconds': 120 } }

const MIB = 2 ** 20
const string = text => sized(Buffer.from(text))
const command = text => Buffer.concat([hex('06'), string(text)])
const chat = bytes => plainFrame(hex('08'), sized(bytes), Buffer.alloc(22))
const pluginMessage = size => Buffer.concat([hex('15'), string('test:filler'), Buffer.alloc(size)])

function move (x) {
  const fields = Buffer.alloc(25)
  fields.writeDoubleBE(x)
  return plainFrame(hex('1d'), fields)
}

const AT_THE_START = {
  'a frame length that never ends': hex('ff ff ff ff ff ff'),
  'a negative frame length': hex('ff ff ff ff 0f'),
  'a frame of 3 MiB': Buffer.concat([varInt(3 * MIB), Buffer.alloc(3 * MIB)]),
  'an empty frame': hex('00'),
  'a web request': Buffer.from(`GET /${'a'.repeat(80)} HTTP/1.1\r\nHost: localhost\r\n\r\n`),
  'a handshake that is cut short': sized(hex('00'), varInt(774)),
  'a string longer than its packet': sized(hex('00'), varInt(774), varInt(200), hex('41')),
  'a string of negative length': sized(hex('00'), varInt(774), varInt(-1), hex('63dd 02')),
  'an unknown intent': sized(hex('00'), varInt(774), string('localhost'), hex('63dd 09'))
}

const IN_LOGIN = {
  'an acknowledgement of a login that never began': sized(hex('03')),
  'a name of 30,000 characters': sized(hex('00'), string('x'.repeat(30_000)), Buffer.alloc(16))
}

const AFTER_LOGIN = {
  'a second login': plainFrame(hex('00'), string('Trudy'), Buffer.alloc(16))
}

const IN_CONFIGURATION = {
  'a finish before the server has finished': plainFrame(hex('03')),
  'two billion known packs': plainFrame(hex('07'), varInt(2 ** 31 - 1))
}

const IN_PLAY = {
  'a frame of 3 MiB': plainFrame(pluginMessage(3 * MIB)),
  'a small frame that inflates to 16 MiB': deflatedFrame(pluginMessage(16 * MIB)),
  'a frame that inflates to more than it says': deflatedFrame(pluginMessage(16 * MIB), 1000),
  'a frame that inflates to less than it says': deflatedFrame(pluginMessage(500), 1000),
  'a frame that is not zlib': sized(varInt(1000), Buffer.alloc(40, 0xab)),
  'a negative inflated size': deflatedFrame(pluginMessage(500), -1),
  'a flood of small packets': Buffer.concat(Array(50_000).fill(plainFrame(hex('0c')))),
  'a packet that is cut short': plainFrame(hex('1d 0000')),
  'a packet with bytes to spare': plainFrame(command('bot'), hex('00')),
  'a position that is not a number': move(NaN),
  'an infinite position': move(Infinity),
  'chat of more than 256 characters': chat(Buffer.alloc(257, 'a')),
  'chat that is not UTF-8': chat(hex('61 ff fe')),
  'a click that changes two billion slots':
    plainFrame(hex('11 00 00 0024 00 00'), varInt(2 ** 31 - 1))
}

async function afterHandshake (server) {
  const connection = server.connect()
  connection.handshake(INTENT.login)
  await connection.until('the handshake to be sent', () => connection.checker.packets.length)
  return connection
}

const stoppedAt = stopAt => async server => {
  const client = server.connect(RawClient, { name: 'Mallory', stopAt })
  await client.inbox.first(stopAt)
  return client
}

const STAGES = [
  ['at the start', AT_THE_START, server => server.connect()],
  ['in login', IN_LOGIN, afterHandshake],
  ['after login', AFTER_LOGIN, stoppedAt('success')],
  ['in configuration', IN_CONFIGURATION, stoppedAt('select_known_packs')],
  ['in play', IN_PLAY, server => server.join('Mallory')]
]

for (const [stage, inputs, reach] of STAGES) {
  test(`bad input ${stage} closes that connection, while a bystander plays on`, async t => {
    const server = await startServer(t, { config })
    const bystander = await server.join('Alice')
    for (const [what, bytes] of Object.entries(inputs)) {
      await t.test(what, async t => {
        const offender = await reach(server)
        t.after(() => offender.hangUp())
        offender.client.socket.write(bytes)
        await offender.closed()
        await bystander.confirmPlaying()
      })
    }
  })
}

test('packets that the server has no use for are skipped', async t => {
  const player = await (await startServer(t)).join()
  player.client.socket.write(deflatedFrame(pluginMessage(30_000)))
  player.send('advancement_tab', { action: 1 })
  player.send('recipe_book', { bookId: 0, bookOpen: true, filterActive: false })
  await player.awaitServerTick()
  assert.equal(player.farewell, undefined)
})

test('an attack on oneself or on nothing hurts nobody', async t => {
  const player = await (await startServer(t)).join()
  for (const id of [0, -1, 9000, 2 ** 31 - 1, player.id]) player.attack({ id })
  await player.awaitServerTick()
  assert.deepEqual(player.inbox.all('damage_event'), [])
})

test('a player who vanishes in the middle of a fight can come back', async t => {
  const server = await startServer(t)
  const player = await server.join('Alice')
  await player.spawnBot()
  player.client.socket.resetAndDestroy()
  await player.closed()
  await (await server.join('Bob')).confirmPlaying()
  assert.equal((await server.join('Alice')).bot, undefined)
})
