// Stands in for Mojang's client: judges everything a server sends on one connection.
//
// A rule is a function of the view that returns some of:
//   server   handlers by packet name, or `any`, run before the packet changes the view
//   client   the same, for what the client sent
//   settled  checks on what the server still owes, run once the connection is quiet
import { createDecipheriv } from 'node:crypto'
import { FrameReader } from './frames.js'
import { Violation } from './must.js'
import { decodePacket } from './packets.js'
import { RULES } from './rules/index.js'
import { View } from './view.js'

const STATUS_INTENT = 1
const PLAY_ENDINGS = ['start_configuration', 'configuration_acknowledged']

/** Each side changes state just after its own closing packet. */
function stateAfter ({ state, name }) {
  if (['success', 'login_acknowledged', ...PLAY_ENDINGS].includes(name)) return 'configuration'
  return name === 'finish_configuration' ? 'play' : state
}

export class Checker {
  view = new View()
  /** Every packet so far, from both sides, in the order in which the client met them. */
  packets = []
  /** The first violation. A real client would have left, so nothing after it is judged. */
  violation = null

  #rules = RULES.map(rule => rule(this.view))
  #states = { server: 'handshaking', client: 'handshaking' }
  #frames = { server: new FrameReader(), client: new FrameReader() }

  /** Takes bytes as they travel on the socket. */
  feedStream (sender, bytes, timeMs) {
    this.#judging(sender, () => {
      this.#frames[sender].read(bytes, packet => this.#take(sender, packet, timeMs))
    })
  }

  /** Takes one packet, without its frame or compression. */
  feedPacket (sender, bytes, timeMs) {
    this.#judging(sender, () => this.#take(sender, bytes, timeMs))
  }

  /** The first thing that the server has yet to send, as a violation; or null. */
  debt () {
    return violationIn(() => this.#rules.forEach(rule => rule.settled?.()))
  }

  #judging (sender, action) {
    if (this.violation) return
    const violation = violationIn(action)
    // Tests send nonsense on purpose, and only the server is on trial.
    if (sender === 'server') this.violation = violation
  }

  #take (sender, bytes, timeMs) {
    const packet = { ...decodePacket(this.#states[sender], sender, bytes), timeMs }
    this.packets.push(packet)
    if (packet.name === 'configuration_acknowledged') this.#startAfresh()
    for (const { [sender]: handlers } of this.#rules) {
      handlers?.any?.(packet)
      handlers?.[packet.name]?.(packet.data, packet)
    }
    if (sender === 'server') this.view.apply(packet)
    else this.view.applyOwn(packet)
    this.#follow(packet)
  }

  /** Back in configuration, a client keeps nothing of the world that it was in. */
  #startAfresh () {
    this.view.forgetWorld()
    this.#rules = RULES.map(rule => rule(this.view))
  }

  #follow (packet) {
    if (packet.name === 'start_configuration') this.#startAfresh()
    this.#states[packet.sender] = stateAfter(packet)
    if (packet.name === 'set_protocol') {
      const state = packet.data.nextState === STATUS_INTENT ? 'status' : 'login'
      this.#states = { server: state, client: state }
    }
    if (packet.name === 'compress') {
      this.#frames.server.threshold = this.#frames.client.threshold = packet.data.threshold
    }
  }
}

function violationIn (action) {
  try {
    action()
    return null
  } catch (error) {
    if (error instanceof Violation) return error
    throw error
  }
}

/**
 * Puts a checker on a minecraft-protocol client that has a socket and has yet to use it.
 * It listens to the bytes, because that library drops packets that it cannot parse.
 */
export function watch (client) {
  const checker = new Checker()
  const feed = sender => bytes => checker.feedStream(sender, bytes, performance.now())
  const hear = feed('server')
  let decipher
  client.socket.prependListener('data', bytes => hear(decipher?.update(bytes) ?? bytes))
  const setEncryption = client.setEncryption.bind(client)
  client.setEncryption = secret => {
    decipher = createDecipheriv('aes-128-cfb8', secret, secret)
    setEncryption(secret)
  }
  client.framer.on('data', feed('client'))
  return checker
}
