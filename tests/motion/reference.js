// A body in prismarine-physics, on the same course as Fray's.
import minecraftData from 'minecraft-data'
import blockLoader from 'prismarine-block'
import { Physics, PlayerState } from 'prismarine-physics'
import { Vec3 } from 'vec3'
import { START } from './runs.js'

const VERSION = '1.21.11'
const HALF_WIDTH = 0.3
const HAIR = 1e-9
const KEYS = ['forward', 'back', 'left', 'right', 'jump', 'sneak', 'sprint']
const data = minecraftData(VERSION)
const Block = blockLoader(VERSION)

// From a scenario's words, such as "oak_stairs[facing=east]".
function blockFrom (text) {
  const [name, ...pairs] = text.split(/[[,\]]/).filter(Boolean)
  const { defaultState, minStateId, maxStateId } = data.blocksByName[name]
  const wanted = {
    ...Block.fromStateId(defaultState, 0).getProperties(),
    ...Object.fromEntries(pairs.map(pair => pair.split('=')))
  }
  for (let state = minStateId; state <= maxStateId; state++) {
    const block = Block.fromStateId(state, 0)
    const properties = Object.entries(block.getProperties())
    if (properties.every(([key, value]) => String(value) === String(wanted[key]))) {
      const { type, metadata, shapes, boundingBox, isWaterlogged } = block
      return { type, metadata, shapes, boundingBox, isWaterlogged }
    }
  }
  throw new Error(`there is no block ${text}`)
}

const knownBlocks = new Map()

function worldOf (blocks) {
  const placed = new Map(blocks.map(({ at, block }) => [String(at), block]))
  return {
    getBlock (point) {
      const position = point.floored()
      const text = placed.get(String(position.toArray())) ?? (position.y < 0 ? 'stone' : 'air')
      if (!knownBlocks.has(text)) knownBlocks.set(text, blockFrom(text))
      return { ...knownBlocks.get(text), position }
    }
  }
}

// The game stops a tiny flat speed as a pair. prismarine-physics stops each axis by itself, so
// its own rule is switched off.
function snapTinySpeeds (velocity) {
  if (Math.hypot(velocity.x, velocity.z) < 0.003) velocity.x = velocity.z = 0
  if (Math.abs(velocity.y) < 0.003) velocity.y = 0
}

const copyOf = state => ({ ...state, pos: state.pos.clone(), vel: state.vel.clone() })

// prismarine-physics lets a body through a wall that it overlaps by a single rounding. So a side
// that lies on the grid of sixteenths, as every face of these courses does, is drawn back a hair.
function clearOfFaces (centre) {
  const onGrid = side => Math.abs(side - Math.round(side * 16) / 16) < HAIR
  if (onGrid(centre + HALF_WIDTH)) return centre - HAIR
  return onGrid(centre - HALF_WIDTH) ? centre + HAIR : centre
}

// For each tick: the body `before` and `after` it, and after it with `noStep` up allowed. It keeps
// its own velocity, but starts each tick from Fray's `path`: rounding adds up, and a wall would
// take the whole sum out in one tick.
export function * referenceTicks (blocks, inputs, path) {
  const world = worldOf(blocks)
  const physics = Object.assign(Physics(data, world), { negligeableVelocity: 0 })
  const stepless = Object.assign(Physics(data, world), { negligeableVelocity: 0, stepHeight: 0 })
  const entity = {
    position: new Vec3(...START), velocity: new Vec3(0, -0.0784, 0), onGround: true, effects: {}
  }
  let after = new PlayerState({ version: VERSION, entity, jumpTicks: 0, inventory: { slots: [] } })
  for (const [tick, { keys, yaw }] of inputs.entries()) {
    const before = copyOf(after)
    before.control = Object.fromEntries(KEYS.map(key => [key, keys.includes(key)]))
    before.yaw = Math.PI - yaw * Math.PI / 180
    before.pos = new Vec3(clearOfFaces(path[tick].x), path[tick].y, clearOfFaces(path[tick].z))
    snapTinySpeeds(before.vel)
    after = physics.simulatePlayer(copyOf(before), world)
    yield { before, after, noStep: stepless.simulatePlayer(copyOf(before), world) }
  }
}
