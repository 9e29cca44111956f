// One minecraft-protocol connection on loopback, watched by the strict checker. It sends nothing
// by itself. What it reports comes from the checker's decoding, whichever client is built on it.
import { connect } from 'node:net'
import minecraft from 'minecraft-protocol'
import { watch } from '../strict/checker.js'
import { PROTOCOL, VERSION } from '../strict/game.js'
import { STATES } from '../strict/packets.js'
import { parseJson, plainText } from '../strict/rules/text.js'
import { View } from '../strict/view.js'
import { until } from './wait.js'

export const HOST = '127.0.0.1'
export const INTENT = { status: 1, login: 2, transfer: 3 }

// The library compiles a state's codecs on first use. Left until then, that stalls a client in
// the middle of its login, for long enough to time out on a busy machine.
for (const state of STATES) {
  minecraft.createSerializer({ state, version: VERSION })
  minecraft.createDeserializer({ state, version: VERSION })
}

export const openSocket = port => connect(port, HOST)

function bareClient (port) {
  const hideErrors = true // the checker reports them, with the rule that was broken
  const client = new minecraft.Client(false, VERSION, undefined, hideErrors)
  client.setSocket(openSocket(port))
  client.on('compress', ({ threshold }) => { client.compressionThreshold = threshold })
  return client
}

/** What the server has sent since a certain moment, growing as more arrives. */
class Inbox {
  #connection
  #start

  constructor (connection, start) {
    this.#connection = connection
    this.#start = start
  }

  get packets () {
    return this.#connection.checker.packets.slice(this.#start)
      .filter(({ sender }) => sender === 'server')
  }

  get chat () {
    return this.all('system_chat').filter(line => !line.isActionBar)
      .map(line => plainText(line.content))
  }

  get actionBars () {
    return this.all('system_chat').filter(line => line.isActionBar)
      .map(line => plainText(line.content))
  }

  all (name, matches = () => true) {
    return this.packets.filter(packet => packet.name === name && matches(packet.data))
      .map(({ data }) => data)
  }

  first (name, matches) {
    return this.#connection.until(`a ${name} packet`, () => this.all(name, matches)[0])
  }

  line (pattern) {
    return this.#connection.until(`chat like ${pattern}`, () =>
      this.chat.find(line => pattern.test(line)))
  }

  actionBar (pattern) {
    return this.#connection.until(`an action bar like ${pattern}`, () =>
      this.actionBars.find(line => pattern.test(line)))
  }
}

export class Connection {
  isClosed = false
  #error

  constructor (port, options, client = bareClient(port)) {
    this.port = port
    this.client = client
    this.checker = watch(client)
    this.view = this.checker.view
    this.inbox = this.listen()
    client.socket.on('close', () => { this.isClosed = true })
    // A reset is how a server that hangs up on unread bytes looks from here.
    client.on('error', error => { if (!error.syscall && !error.code) this.#error ??= error })
  }

  /** An inbox of what arrives from now on. */
  listen () {
    return new Inbox(this, this.checker.packets.length)
  }

  /** The view as it stood just before the first packet of a kind. */
  viewBefore (name) {
    const view = new View()
    const { packets } = this.inbox
    for (const packet of packets.slice(0, packets.findIndex(each => each.name === name))) {
      view.apply(packet)
    }
    return view
  }

  send (name, data = {}) {
    this.client.write(name, data)
  }

  handshake (intent, protocolVersion = PROTOCOL) {
    this.send('set_protocol', {
      protocolVersion, serverHost: HOST, serverPort: this.port, nextState: intent
    })
    this.client.state = intent === INTENT.status ? 'status' : 'login'
  }

  /** The words of the disconnect packet, if there has been one. */
  get farewell () {
    const packet = this.inbox.packets.find(({ name }) => name.endsWith('disconnect'))
    const reason = packet?.data.reason
    return packet && plainText(packet.state === 'login' ? parseJson(reason) : reason)
  }

  /** Like `until`, but fails at once if the checker objects or the connection ends. */
  until (what, probe) {
    return until(what, () => {
      const fault = this.checker.violation ?? this.#error
      if (fault) throw fault
      const result = probe()
      if (result || !this.isClosed) return result
      throw new Error(`disconnected while waiting for ${what}: ${this.farewell ?? 'no reason'}`)
    })
  }

  closed () {
    return this.until('the connection to close', () => this.isClosed)
  }

  /** Resolves once the server owes this connection nothing. */
  async settled () {
    try {
      await this.until('the server to catch up', () => this.isClosed || !this.checker.debt())
    } catch (error) {
      throw this.checker.violation ?? this.checker.debt() ?? error
    }
  }

  hangUp () {
    this.client.socket.destroy()
  }
}
