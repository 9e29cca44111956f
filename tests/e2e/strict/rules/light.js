// The client does not light a new chunk itself, so an arena is as bright as the server says.
import { Chunk } from '../chunk.js'
import { isAir } from '../game.js'
import { must } from '../must.js'
import { heightsOf } from './chunks.js'

const ARRAY_BYTES = 2048
const FULL_LIGHT = 15

/** The indices of the set bits. Bit 0 stands for the section below the world. */
function sectionsIn (longs) {
  const indices = Array.from({ length: longs.length * 64 }, (_, index) => index)
  return indices.filter(index => longs[index >> 6] >> BigInt(index & 63) & 1n)
}

function checkLayer (view, mask, emptyMask, arrays) {
  const [lit, dark] = [sectionsIn(mask), sectionsIn(emptyMask)]
  must('keep light masks to the sections and one more at each end',
    [...lit, ...dark].every(index => index < view.dimension.height / 16 + 2))
  must('mark a section as lit or as dark, not both', !lit.some(index => dark.includes(index)))
  must('send 2,048 bytes of light for each bit of the mask',
    arrays.length === lit.length && arrays.every(array => array.length === ARRAY_BYTES))
}

function checkLayers (view, light) {
  checkLayer(view, light.skyLightMask, light.emptySkyLightMask, light.skyLight)
  checkLayer(view, light.blockLightMask, light.emptyBlockLightMask, light.blockLight)
}

function checkOpenSky (view, { x, z, chunkData, skyLightMask, skyLight }) {
  const lit = sectionsIn(skyLightMask)
  const lightAt = (column, height) => {
    const cell = (height & 15) << 8 | column
    const pair = skyLight[lit.indexOf((height >> 4) + 1)]?.[cell >> 1] ?? 0
    return pair >> (cell & 1) * 4 & 15
  }
  const heights = heightsOf(new Chunk(chunkData, view), state => !isAir(state))
  must('light the ground under an open sky',
    heights.every((height, column) => height === 0 || lightAt(column, height) === FULL_LIGHT),
    `shade in chunk ${x},${z}`)
}

export function light (view) {
  return {
    server: {
      update_light: light => checkLayers(view, light),
      map_chunk (chunk) {
        checkLayers(view, chunk)
        if (view.dimension.has_skylight) checkOpenSky(view, chunk)
      }
    }
  }
}
