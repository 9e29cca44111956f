// A server for one test. When the test ends, every connection made through here has to satisfy
// the strict checker, and the server has to exit cleanly: under a sanitizer, that is its verdict.
import assert from 'node:assert/strict'
import { Connection } from './connection.js'
import { Fray } from './fray.js'
import { RawClient } from './raw-client.js'

/** For a suite whose tests spend most of their time waiting on the game's clock. */
export const SIDE_BY_SIDE = { concurrency: 4 }

class Server {
  port
  #connections = []

  constructor (fray) {
    this.fray = fray
  }

  /** Opens a connection of some kind, which has yet to log in. */
  connect (Kind = Connection, options = {}) {
    const connection = new Kind(this.port, options)
    this.#connections.push(connection)
    return connection
  }

  /** Resolves with a player who is standing in their arena. */
  async join (name = 'Alice', Kind = RawClient, options = {}) {
    const player = this.connect(Kind, { name, ...options })
    await player.ready()
    return player
  }

  /** Resolves with the words by which a login is turned away. */
  async refusal (name, Kind = RawClient, options = {}) {
    const client = this.connect(Kind, { name, ...options })
    await client.closed()
    assert.deepEqual(client.inbox.all('login'), [])
    return client.farewell
  }

  /** Ends the program with a signal, and starts it again on the same files. */
  async restart (signal) {
    await this.fray.stop(signal)
    assert.doesNotMatch(this.fray.stderr, /Sanitizer|runtime error/)
    this.fray.start()
    this.port = await this.fray.listening()
  }

  async finish () {
    try {
      for (const connection of this.#connections) await connection.settled()
      await this.fray.stop()
      for (const connection of this.#connections) await connection.closed()
    } finally {
      for (const connection of this.#connections) connection.hangUp()
      this.fray.discard()
    }
    assert.deepEqual(this.fray.exit, { code: 0, signal: null }, this.fray.output)
    assert.doesNotMatch(this.fray.stderr, /Sanitizer|runtime error/)
  }
}

export async function startServer (test, options) {
  const server = new Server(new Fray(options))
  test.after(() => server.finish())
  server.port = await server.fray.listening()
  return server
}
