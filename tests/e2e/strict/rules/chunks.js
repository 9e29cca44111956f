// The blocks and heightmaps in each chunk, and which chunks are sent.
import { bitsToHold, Chunk, chunkKey, longsToHold, unpack } from '../chunk.js'
import { blockOfState, isAir } from '../game.js'
import { must } from '../must.js'
import { checkId } from './ids.js'

const COLUMNS = 256
const SECTION_BLOCKS = 4096
// The client keeps chunks this far beyond the view distance, and discards the rest.
const CACHE_MARGIN = 3

const isSolidCube = state => {
  const block = blockOfState(state)
  return block.boundingBox === 'block' && !block.transparent
}

function checkSection (view, { nonAirCount, states, biomes }) {
  for (const state of new Set(states)) checkId(view, 'block_state', state)
  for (const biome of new Set(biomes)) checkId(view, 'worldgen/biome', biome)
  const actual = states.filter(state => !isAir(state)).length * SECTION_BLOCKS / states.length
  must('count the blocks of a section that are not air', nonAirCount === actual,
    `${nonAirCount}, not ${actual}`)
}

/** For each column, how far above the world's floor the highest block that passes a test ends. */
export function heightsOf (chunk, test) {
  const top = 16 * (chunk.sections.findLastIndex(section => section.nonAirCount > 0) + 1)
  return Array.from({ length: COLUMNS }, (_, column) => {
    let height = top
    const passes = height => test(chunk.stateAt(column, chunk.minY + height - 1, column >> 4))
    while (height > 0 && !passes(height)) height--
    return height
  })
}

function readHeightmap (view, heightmaps, type) {
  const bits = bitsToHold(view.dimension.height + 1)
  const longs = heightmaps.find(heightmap => heightmap.type === type)?.data
  must('send both heightmaps, packed for the height of the world',
    longs?.length === longsToHold(COLUMNS, bits), `${longs?.length} longs of ${type}`)
  return unpack(longs, bits, COLUMNS)
}

function checkHeightmaps (view, chunk, heightmaps) {
  const surface = heightsOf(chunk, state => !isAir(state))
  // Which thin blocks stop motion is not in minecraft-data, so that map is held between bounds.
  const floors = { world_surface: surface, motion_blocking: heightsOf(chunk, isSolidCube) }
  for (const [type, floor] of Object.entries(floors)) {
    must('make heightmaps agree with the blocks', readHeightmap(view, heightmaps, type)
      .every((height, column) => height >= floor[column] && height <= surface[column]), type)
  }
}

export function chunks (view) {
  const withBlocks = []
  let centre = { chunkX: 0, chunkZ: 0 }
  let drawn

  const fromCentre = (x, z) => Math.max(Math.abs(x - centre.chunkX), Math.abs(z - centre.chunkZ))

  function setViewDistance ({ viewDistance }) {
    drawn = Math.max(2, viewDistance)
  }

  return {
    server: {
      login: setViewDistance,
      update_view_distance: setViewDistance,
      update_view_position (position) { centre = position },
      unload_chunk ({ chunkX, chunkZ }) {
        must('unload only chunks that the client has', view.chunks.has(chunkKey(chunkX, chunkZ)))
      },
      map_chunk ({ x, z, chunkData, heightmaps }) {
        must('send chunks within view of the centre chunk',
          fromCentre(x, z) <= drawn + CACHE_MARGIN, chunkKey(x, z))
        const chunk = new Chunk(chunkData, view)
        for (const section of chunk.sections) checkSection(view, section)
        checkHeightmaps(view, chunk, heightmaps)
        if (chunk.sections.some(section => section.nonAirCount > 0)) withBlocks.push({ x, z })
      }
    },
    settled () {
      const inSight = ({ x, z }) => view.chunks.has(chunkKey(x, z)) && fromCentre(x, z) <= drawn
      for (const { x, z } of withBlocks.filter(inSight)) {
        const around = [-1, 0, 1].flatMap(dx => [-1, 0, 1].map(dz => chunkKey(x + dx, z + dz)))
        const missing = around.filter(key => !view.chunks.has(key))
        must('ring the map with chunks, or its edge is not drawn', missing.length === 0,
          `no chunk ${missing[0]}`)
      }
    }
  }
}
