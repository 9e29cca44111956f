// Decodes one packet. The layouts are minecraft-data's, corrected where they differ from
// Minestom's, and read with primitives that refuse what minecraft-protocol lets through.
import { isUtf8 } from 'node:buffer'
import { createRequire } from 'node:module'
import protocolTypes from 'minecraft-protocol/src/datatypes/compiler-minecraft.js'
import { Cursor } from './cursor.js'
import { game } from './game.js'
import { must, Violation } from './must.js'
import { readNbt, readOptionalNbt } from './nbt.js'

// The layout compiler has to be the copy that minecraft-protocol's types were written for.
const requireAsLibrary = createRequire(import.meta.resolve('minecraft-protocol'))
const { ReadCompiler } = requireAsLibrary('protodef').Compiler

export const STATES = ['handshaking', 'status', 'login', 'configuration', 'play']

const MAX_STRING_LENGTH = 32767
const DIRECTIONS = { server: 'toClient', client: 'toServer' }

function readString (cursor) {
  const bytes = cursor.bytes(cursor.varInt())
  const text = bytes.toString()
  must('write strings as UTF-8 of at most 32,767 characters',
    isUtf8(bytes) && text.length <= MAX_STRING_LENGTH)
  return text
}

const native = read => ['native', (buffer, offset) => {
  const cursor = new Cursor(buffer, offset)
  return { value: read(cursor), size: cursor.offset - offset }
}]

const STRICT_TYPES = {
  anonymousNbt: native(readNbt),
  anonOptionalNbt: native(readOptionalNbt),
  i64: native(cursor => cursor.i64()),
  string: native(readString),
  varint: native(cursor => cursor.varInt()),
  mapper: ['parametrizable', (compiler, { type, mappings }) => {
    const names = Object.entries(mappings).map(([id, name]) => [Number(id), name])
    return compiler.wrapCode(`
      const { value, size } = ${compiler.callType(type)}
      const name = ${JSON.stringify(Object.fromEntries(names))}[value]
      if (name === undefined) throw new Error('an unknown id or enum value, ' + value)
      return { value: name, size }`)
  }]
}

function correctedLayouts () {
  const layouts = structuredClone(game.protocol)
  const play = layouts.play.toClient.types
  const field = (packet, name) => play[`packet_${packet}`][1].find(each => each.name === name)

  delete layouts.types.string
  field('spawn_entity', 'headPitch').name = 'headYaw'
  field('player_info', 'action').type[1].flags.splice(6, 2, 'update_list_order', 'update_hat')
  for (const packet of ['map_chunk', 'update_light']) {
    for (const light of ['skyLight', 'blockLight']) field(packet, light).type[1].type = 'ByteArray'
  }
  return layouts
}

const layouts = correctedLayouts()

function compileReader (state, sender) {
  const compiler = new ReadCompiler()
  compiler.addTypes({ ...protocolTypes.Read, ...STRICT_TYPES })
  compiler.addProtocol(layouts, [state, DIRECTIONS[sender]])
  return compiler.compile(compiler.generate()).packet
}

const readers = Object.fromEntries(STATES.map(state =>
  [state, { server: compileReader(state, 'server'), client: compileReader(state, 'client') }]))

function tryToRead (state, sender, bytes) {
  try {
    // A copy, because reading an equipment list overwrites it.
    return readers[state][sender](Buffer.from(bytes), 0)
  } catch (error) {
    if (error instanceof Violation) throw error
    return { problem: `${error.message} in ${bytes.toString('hex', 0, 32)}` }
  }
}

export function decodePacket (state, sender, bytes) {
  const { value, size, problem } = tryToRead(state, sender, bytes)
  must('send whole packets of a known layout', !problem, problem)
  must('end a packet where its layout ends', size === bytes.length,
    `${value.name} of ${bytes.length} bytes, not ${size}`)
  return { state, sender, name: value.name, data: value.params, bytes }
}
