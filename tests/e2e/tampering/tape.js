// A recorded session that can be tampered with and played to a fresh checker. Edits go through
// minecraft-protocol's own codec, so they share no code with the decoder under test.
import minecraft from 'minecraft-protocol'
import { Checker } from '../strict/checker.js'
import { VERSION } from '../strict/game.js'

const encode = ({ state, sender, name }, params) => minecraft
  .createSerializer({ state, isServer: sender === 'server', version: VERSION })
  .createPacketBuffer({ name, params })

const decode = ({ state, sender, bytes }) => minecraft
  .createDeserializer({ state, isServer: sender === 'client', version: VERSION })
  .parsePacketBuffer(Buffer.from(bytes)).data.params

export class Tape {
  #packets
  #trailingBytes = Buffer.alloc(0)

  constructor ({ packets, view }) {
    this.#packets = packets.map(packet => ({ ...packet }))
    this.view = view
  }

  #find (name, matches = () => true, sender = 'server') {
    const index = this.#packets.findIndex(packet =>
      packet.sender === sender && packet.name === name && matches(packet.data))
    if (index < 0) throw new Error(`the session has no such ${name} packet`)
    return index
  }

  first (name) {
    return decode(this.#packets[this.#find(name)])
  }

  /** Changes the first of the server's packets that has this name, and matches. */
  edit (name, change, matches) {
    const packet = this.#packets[this.#find(name, matches)]
    const data = decode(packet)
    change(data)
    packet.bytes = encode(packet, data)
  }

  drop (name, matches = () => true) {
    this.#find(name, matches)
    this.#packets = this.#packets.filter(packet =>
      packet.sender !== 'server' || packet.name !== name || !matches(packet.data))
  }

  dropReply (name) {
    this.#packets.splice(this.#find(name, undefined, 'client'), 1)
  }

  repeat (name) {
    const index = this.#find(name)
    this.#packets.splice(index, 0, this.#packets[index])
  }

  moveBefore (name, other) {
    const [packet] = this.#packets.splice(this.#find(name), 1)
    this.#packets.splice(this.#find(other), 0, packet)
  }

  /** The rest add to the end of the session. */
  add (name, data, { sender = 'server', delayMs = 0 } = {}) {
    const packet = { state: 'play', sender, name, timeMs: this.#packets.at(-1).timeMs + delayMs }
    this.#packets.push({ ...packet, bytes: encode(packet, data) })
  }

  addCopy (name, change = () => {}) {
    const data = this.first(name)
    change(data)
    this.add(name, data)
  }

  addPacketBytes (hex) {
    const { timeMs } = this.#packets.at(-1)
    this.#packets.push({ sender: 'server', bytes: Buffer.from(hex, 'hex'), timeMs })
  }

  addStreamBytes (bytes) {
    this.#trailingBytes = bytes
  }

  /** The checker's objection, or null. */
  play () {
    const checker = new Checker()
    for (const { sender, bytes, timeMs } of this.#packets) checker.feedPacket(sender, bytes, timeMs)
    checker.feedStream('server', this.#trailingBytes, this.#packets.at(-1).timeMs)
    return checker.violation ?? checker.debt()
  }
}
