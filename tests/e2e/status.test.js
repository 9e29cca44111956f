// The server list, and clients of other versions.
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { test } from 'node:test'
import { plainText } from './strict/rules/text.js'
import { INTENT } from './support/connection.js'
import { startServer } from './support/server.js'

async function askStatus (server, protocol) {
  const connection = server.connect()
  connection.handshake(INTENT.status, protocol)
  connection.send('ping_start')
  const { response } = await connection.inbox.first('server_info')
  return { connection, status: JSON.parse(response) }
}

test('the status gives the version, the message of the day and the player counts', async t => {
  const motd = 'A "quoted" \\ café'
  const server = await startServer(t, { config: { server: { motd, 'max-players': 7 } } })
  await server.join()
  const { status } = await askStatus(server)
  assert.match(status.version.name, /1\.21\.11/)
  assert.equal(status.version.protocol, 774)
  assert.equal(plainText(status.description), motd)
  assert.deepEqual([status.players.online, status.players.max], [1, 7])
})

test('a ping is echoed, and the connection is then closed', async t => {
  const { connection } = await askStatus(await startServer(t))
  connection.send('ping', { time: -0x0123456789abcdefn })
  assert.deepEqual(await connection.inbox.first('ping'), { time: -0x0123456789abcdefn })
  await connection.closed()
})

test('a client of another version sees the right version in its server list', async t => {
  const { status } = await askStatus(await startServer(t), 47)
  assert.equal(status.version.protocol, 774)
})

test('an older or newer client that logs in is told to use 1.21.11', async t => {
  const server = await startServer(t)
  for (const protocol of [47, 773, 775]) {
    const connection = server.connect()
    connection.handshake(INTENT.login, protocol)
    connection.send('login_start', { username: 'Alice', playerUUID: randomUUID() })
    await connection.closed()
    assert.match(connection.farewell, /1\.21\.11/)
  }
})
