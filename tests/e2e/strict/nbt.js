// Network NBT to plain values. Unlike prismarine-nbt, it reads strings as Java does.
import { must } from './must.js'

const END = 0
const LAST_TYPE = 12

// Java's modified UTF-8 has no zero byte and no four-byte form: an emoji is two surrogates.
const JAVA_CHARACTERS = /^(?:[^\0\x80-\xff]|[\xc0-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2})*$/

function readString (cursor) {
  const bytes = cursor.bytes(cursor.u16()).toString('latin1')
  must('write NBT strings in modified UTF-8', JAVA_CHARACTERS.test(bytes), JSON.stringify(bytes))
  return bytes.replace(/[\xc0-\xef][\x80-\xbf]+/g, sequence => {
    const [lead, ...rest] = Buffer.from(sequence, 'latin1')
    const unit = rest.reduce((bits, byte) => bits << 6 | byte & 0x3f, lead & 0x3f >> rest.length)
    return String.fromCharCode(unit)
  })
}

function readList (cursor) {
  const type = cursor.u8()
  const items = cursor.repeat(cursor.i32(), () => readPayload(cursor, type))
  // A list of mixed types wraps its items in compounds, under the empty key.
  return items.map(item => item[''] ?? item)
}

function readCompound (cursor) {
  const compound = {}
  for (let type = cursor.u8(); type !== END; type = cursor.u8()) {
    const name = readString(cursor)
    compound[name] = readPayload(cursor, type)
  }
  return compound
}

const PAYLOAD_READERS = {
  1: cursor => cursor.i8(),
  2: cursor => cursor.i16(),
  3: cursor => cursor.i32(),
  4: cursor => cursor.i64(),
  5: cursor => cursor.f32(),
  6: cursor => cursor.f64(),
  7: cursor => [...cursor.bytes(cursor.i32())],
  8: readString,
  9: readList,
  10: readCompound,
  11: cursor => cursor.repeat(cursor.i32(), () => cursor.i32()),
  12: cursor => cursor.repeat(cursor.i32(), () => cursor.i64())
}

function readPayload (cursor, type) {
  must('use only NBT types that hold a value', type > END && type <= LAST_TYPE, type)
  return PAYLOAD_READERS[type](cursor)
}

export const readNbt = cursor => readPayload(cursor, cursor.u8())

export function readOptionalNbt (cursor) {
  const type = cursor.u8()
  return type === END ? undefined : readPayload(cursor, type)
}
