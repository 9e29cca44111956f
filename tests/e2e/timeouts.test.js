// Keep-alives, and clients that stall. These mostly wait, so they run side by side.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { hex } from './support/bytes.js'
import { INTENT } from './support/connection.js'
import { RawClient } from './support/raw-client.js'
import { startServer } from './support/server.js'

// Long enough for a bystander to join on a busy machine.
const TIMEOUT_SECONDS = 8
const config = {
  server: {
    'keep-alive-seconds': 1,
    'login-timeout-seconds': TIMEOUT_SECONDS,
    'idle-timeout-seconds': TIMEOUT_SECONDS
  }
}

function drip (connection) {
  connection.client.socket.write(hex('ff 01'))
  const timer = setInterval(() => connection.client.socket.write(hex('00')), 500)
  connection.client.socket.on('close', () => clearInterval(timer))
}

const stoppingAt = stopAt => (server, name) => server.connect(RawClient, { name, stopAt })

const STALLS = {
  'says nothing': server => server.connect(),
  'sends its first packet a byte at a time': server => {
    const connection = server.connect()
    drip(connection)
    return connection
  },
  'never asks for the status': server => {
    const connection = server.connect()
    connection.handshake(INTENT.status)
    return connection
  },
  'never acknowledges its login': stoppingAt('success'),
  'answers keep-alives but never leaves configuration': stoppingAt('finish_configuration'),
  'plays but never answers a keep-alive': stoppingAt('keep_alive')
}

describe('timeouts', { concurrency: true }, () => {
  test('by default, the first keep-alive comes within 15 seconds', async t => {
    const player = await (await startServer(t)).join()
    await player.inbox.first('keep_alive')
    const timeOf = wanted => player.inbox.packets.find(({ name }) => name === wanted).timeMs
    assert.ok(timeOf('keep_alive') - timeOf('login') <= 15_000)
  })

  test('the server waits for the known packs, sending keep-alives meanwhile', async t => {
    const server = await startServer(t, { config: { server: { 'keep-alive-seconds': 1 } } })
    const player = server.connect(RawClient, { name: 'Alice', stopAt: 'select_known_packs' })
    await player.until('two keep-alives', () => player.inbox.all('keep_alive').length >= 2)
    assert.equal(player.view.registries.size, 0)
    player.resume()
    await player.ready()
  })

  test('a client that stalls is dropped, but not a bystander', { concurrency: true }, async t => {
    const server = await startServer(t, { config })
    const bystander = await server.join('Alice')
    const isDropped = async (stall, name) => {
      const startMs = performance.now()
      await stall(server, name).closed()
      assert.ok(performance.now() - startMs > (TIMEOUT_SECONDS - 1) * 1000, 'dropped too soon')
      await bystander.confirmPlaying()
    }
    await Promise.all(Object.entries(STALLS).map(([habit, stall], index) =>
      t.test(`one that ${habit}`, () => isDropped(stall, `Staller${index}`))))
  })
})
