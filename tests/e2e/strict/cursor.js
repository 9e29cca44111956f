// Reads the protocol's primitive types from a buffer, and never past its end.
import { must } from './must.js'

export class Cursor {
  constructor (buffer, offset = 0) {
    this.buffer = buffer
    this.offset = offset
  }

  get remaining () {
    return this.buffer.length - this.offset
  }

  bytes (count) {
    must('send all the bytes that a length promises', count >= 0 && count <= this.remaining,
      `${this.remaining} of ${count}`)
    this.offset += count
    return this.buffer.subarray(this.offset - count, this.offset)
  }

  u8 () { return this.bytes(1).readUInt8() }
  i8 () { return this.bytes(1).readInt8() }
  u16 () { return this.bytes(2).readUInt16BE() }
  i16 () { return this.bytes(2).readInt16BE() }
  i32 () { return this.bytes(4).readInt32BE() }
  i64 () { return this.bytes(8).readBigInt64BE() }
  f32 () { return this.bytes(4).readFloatBE() }
  f64 () { return this.bytes(8).readDoubleBE() }

  varInt () {
    let value = 0
    for (let shift = 0; ; shift += 7) {
      must('end a VarInt within five bytes', shift < 35)
      const byte = this.u8()
      value |= (byte & 0x7f) << shift
      if (byte < 0x80) return value
    }
  }

  repeat (count, read) {
    const values = []
    while (values.length < count) values.push(read())
    return values
  }
}
