// The blocks of a real-time fight at any frame, and their colours.
/** @import { Reel } from './reel.js' */

/**
 * Heights are shares of the cell. `filmy` blocks can be seen through.
 * @typedef {{
 *   name: string, bottom: number, top: number, rgb: number[], filmy: boolean, flame: boolean
 * }} Block
 */

/**
 * The first that fits a name gives its colour.
 * @type {[RegExp, string][]}
 */
const blockColours = [
  [/water|bubble/, '3f76e4'], [/lava|magma/, 'f2681c'], [/fire/, 'ffa629'], [/cobweb/, 'eeeeee'],
  [/barrier/, 'd06060'], [/anchor/, '7a2fc0'], [/crying/, '46208a'], [/obsidian/, '2b1f47'],
  [/bedrock/, '4c4c50'], [/glowstone|lantern|torch|light$|gold|hay/, 'eec75a'],
  [/^white_|snow|quartz|calcite|diorite|bone|iron/, 'e4e2dc'], [/^light_gray_/, 'a0a09a'],
  [/^gray_/, '55595c'], [/^black_|blackstone|coal|basalt/, '333036'], [/^brown_/, '7a5232'],
  [/^red_sand/, 'bd6a2c'], [/^red_|nether|crimson|poppy|tnt/, 'a23a32'],
  [/^orange_|copper/, 'd97c2e'], [/^yellow_|dandelion/, 'e6c23c'],
  [/^lime_|slime|emerald/, '76b83a'], [/^green_|cactus/, '587a2c'],
  [/^cyan_|prismarine|warped/, '3a9a96'], [/^light_blue_|ice|glass|diamond/, 'a2cdee'],
  [/^blue_|lapis/, '3c4aa4'], [/^purple_|^magenta_|purpur|amethyst/, '9455b4'],
  [/^pink_|cherry/, 'e8a2b8'], [/leaves|vine|bush|azalea/, '3f7a35'],
  [/mossy/, '7c8a6c'], [/grass|moss|fern/, '74a852'], [/sand|end_stone/, 'dbcf9c'],
  [/dirt|podzol|mud|farmland|soul/, '8a6644'], [/terracotta|granite|^brick/, 'a5664c'],
  [/spruce|dark_oak|_log|_wood/, '6b4f2e'],
  [/oak|birch|jungle|acacia|planks|ladder|chest/, 'b08d57'],
  [/deepslate|tuff/, '595a60'], [/cobble|gravel/, '858585'], [/smooth|polished/, 'a8a9ab'],
  [/./, '939496']
]

/** @type {(written: { name: string, bottom?: number, top?: number }) => Block | undefined} */
function blockOf ({ name, bottom = 0, top = 0 }) {
  if (/(^|_)air$|^light$|^structure_void$/.test(name)) return undefined
  const hex = blockColours.find(([pattern]) => pattern.test(name))?.[1] ?? '939496'
  return {
    name,
    bottom: bottom / 100,
    top: (top || 35) / 100,
    rgb: [0, 2, 4].map(at => parseInt(hex.slice(at, at + 2), 16)),
    filmy: top === 0 || /water|fire|cobweb|barrier|glass|ladder|bars/.test(name),
    flame: /^(soul_)?fire$/.test(name)
  }
}

const cubeSide = 16

/** @type {(x: number, y: number, z: number) => number} */
function cellKey (x, y, z) {
  return ((x + 2 ** 20) * 2 ** 21 + z + 2 ** 20) * 512 + y + 128
}

/**
 * @param {{ blocks: { name: string }[], runs: string }} cube
 * @returns {(Block | undefined)[]}
 */
function unpackCube ({ blocks, runs }) {
  const kinds = blocks.map(blockOf)
  const cells = new Array(cubeSide ** 3)
  let filled = 0
  for (const run of runs.split(' ')) {
    const [kind, count = 1] = run.split('*').map(Number)
    cells.fill(kinds[kind], filled, filled += count)
  }
  return cells
}

export class Land {
  /** @type {Map<number, (Block | undefined)[]>} */
  #cubes = new Map()
  /** @type {Map<number, { frame: number, block: Block | undefined }[]>} the latest first */
  #changes = new Map()

  /** @param {Reel} reel */
  constructor ({ frames }) {
    const { ground = 'air', cubes = {} } = frames[frames.length - 1].scene.scenery ?? {}
    this.ground = blockOf({ name: ground, top: 100 })
    for (const [place, cube] of Object.entries(cubes)) {
      const [x, y, z] = place.split(',').map(Number)
      this.#cubes.set(cellKey(x, y, z), unpackCube(cube))
    }
    frames.forEach(({ events }, frame) => {
      for (const { at, block } of events.filter(({ type }) => type === 'block-change')) {
        const key = cellKey(at[0], at[1], at[2])
        const change = { frame, block: blockOf({ name: block, top: 100 }) }
        this.#changes.set(key, [change, ...this.#changes.get(key) ?? []])
      }
    })
  }

  /**
   * Undefined for air.
   * @type {(x: number, y: number, z: number, frame: number) => Block | undefined}
   */
  at (x, y, z, frame) {
    const change = this.#changes.get(cellKey(x, y, z))?.find(made => made.frame <= frame)
    if (change) return change.block
    const cube = this.#cubes.get(cellKey(x >> 4, y >> 4, z >> 4))
    if (cube) return cube[((y & 15) * cubeSide + (z & 15)) * cubeSide + (x & 15)]
    return y < 0 && y >= -64 ? this.ground : undefined
  }
}

/**
 * Each cell is a little lighter or darker than the next, so that movement over a plain floor shows.
 * @type {(block: Block, cell: number[], light: number) => string}
 */
export function blockFill ({ rgb, filmy, name }, [x, y, z], light) {
  const grain = (Math.imul(x * 73 + y * 151 + z * 283 + x * z, 0x9e3779b1) >>> 29) / 7
  const opacity = name === 'barrier' ? 0.2 : filmy ? 0.65 : 1
  return `rgb(${rgb.map(part => Math.round(part * (light + 0.06 * grain))).join(' ')} / ${opacity})`
}
