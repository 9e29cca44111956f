// Cuts a byte stream into packets, and inflates them once compression is on.
import { inflateSync } from 'node:zlib'
import { Cursor } from './cursor.js'
import { must } from './must.js'

const MAX_LENGTH_BYTES = 3
const MAX_INFLATED_BYTES = 2 ** 23

function inflate (deflated) {
  try {
    const { buffer, engine } = inflateSync(deflated, { info: true })
    return engine.bytesWritten === deflated.length ? buffer : null
  } catch {
    return null
  }
}

export class FrameReader {
  /** Packets of this size or more are compressed; a negative one means no compression. */
  threshold = -1
  #pending = Buffer.alloc(0)

  /** Hands over one packet at a time, since each may change the threshold for the next. */
  read (bytes, onPacket) {
    this.#pending = Buffer.concat([this.#pending, bytes])
    for (let frame = this.#nextFrame(); frame; frame = this.#nextFrame()) {
      onPacket(this.threshold < 0 ? frame : this.#decompress(frame))
    }
  }

  #nextFrame () {
    const header = this.#pending.subarray(0, MAX_LENGTH_BYTES)
    if (header.every(byte => byte >= 0x80)) {
      must('fit a frame length in three bytes', header.length < MAX_LENGTH_BYTES)
      return null
    }
    const cursor = new Cursor(this.#pending)
    const length = cursor.varInt()
    if (cursor.remaining < length) return null
    this.#pending = this.#pending.subarray(cursor.offset + length)
    return cursor.bytes(length)
  }

  #decompress (frame) {
    const cursor = new Cursor(frame)
    const size = cursor.varInt()
    const body = cursor.bytes(cursor.remaining)
    if (size === 0) return body
    must('compress only packets between the threshold and 8 MiB',
      size >= this.threshold && size <= MAX_INFLATED_BYTES, size)
    const packet = inflate(body)
    must('send one zlib stream of the stated size', packet?.length === size)
    return packet
  }
}
