// Decodes the blocks of a chunk packet.
import { Cursor } from './cursor.js'
import { must } from './must.js'

const BLOCKS = { entries: 4096, minBits: 4, maxPaletteBits: 8 }
const BIOMES = { entries: 64, minBits: 1, maxPaletteBits: 3 }

export const bitsToHold = count => Math.ceil(Math.log2(count))
export const longsToHold = (entries, bits) => Math.ceil(entries / Math.floor(64 / bits))
export const chunkKey = (x, z) => `${x},${z}`

/** Values are packed from the low end of each long, and never straddle two. */
export function unpack (longs, bits, entries) {
  const perLong = Math.floor(64 / bits)
  return Array.from({ length: entries }, (_, index) => {
    const shift = BigInt(index % perLong * bits)
    return Number(BigInt.asUintN(bits, longs[Math.floor(index / perLong)] >> shift))
  })
}

/** One value that fills the container, or one for each of its entries. */
function readContainer (cursor, { entries, minBits, maxPaletteBits }, registrySize) {
  const bits = cursor.u8()
  if (bits === 0) return [cursor.varInt()]

  const hasPalette = bits >= minBits && bits <= maxPaletteBits
  must('pack a container at a width that the client uses',
    hasPalette || (bits > maxPaletteBits && bits === bitsToHold(registrySize)), `${bits} bits`)
  const palette = hasPalette && cursor.repeat(cursor.varInt(), () => cursor.varInt())
  const longs = cursor.repeat(longsToHold(entries, bits), () => cursor.i64())
  const values = unpack(longs, bits, entries)
  if (!palette) return values

  must('keep a palette within its width, and indices within the palette',
    palette.length <= 2 ** bits && values.every(index => index < palette.length))
  return values.map(index => palette[index])
}

export class Chunk {
  constructor (bytes, view) {
    const cursor = new Cursor(bytes)
    this.minY = view.dimension.min_y
    this.sections = cursor.repeat(view.dimension.height / 16, () => ({
      nonAirCount: cursor.i16(),
      states: readContainer(cursor, BLOCKS, view.sizeOf('block_state')),
      biomes: readContainer(cursor, BIOMES, view.sizeOf('worldgen/biome'))
    }))
    must('send exactly the sections that the dimension has', cursor.remaining === 0,
      `${cursor.remaining} spare bytes`)
  }

  biomeAt (x, y, z) {
    const { biomes } = this.sections[(y - this.minY) >> 4]
    return biomes[biomes.length === 1 ? 0 : (y & 12) << 2 | z & 12 | (x & 12) >> 2]
  }

  stateAt (x, y, z) {
    const states = this.sections[(y - this.minY) >> 4]?.states ?? [0]
    return states[states.length === 1 ? 0 : (y & 15) << 8 | (z & 15) << 4 | x & 15]
  }
}
