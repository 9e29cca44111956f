// The real-time baseline: the ticks of one player that prismarine-physics moves in a CPU second.
// The figure is sensitive to the harness, so this one is fixed: a process of its own, two
// ready-made blocks, a held sprint-jump, a warm-up, and the better of two runs of a million ticks.
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { Physics, PlayerState } = require('prismarine-physics')
const { Vec3 } = require('vec3')

const VERSION = '1.21.11'
const FLOOR_Y = 63
const WARM_UP_TICKS = 500_000
const TIMED_TICKS = 1_000_000

const gameData = require('minecraft-data')(VERSION)
const Block = require('prismarine-block')(VERSION)
const [floor, sky] = ['stone', 'air'].map(name =>
  Block.fromStateId(gameData.blocksByName[name].defaultState, 0))

const plain = {
  /** @param {import('vec3').Vec3} point */
  getBlock (point) {
    const cell = point.floored()
    const block = cell.y === FLOOR_Y ? floor : sky
    block.position = cell
    return block
  }
}

const keys = {
  forward: true, sprint: true, jump: true, back: false, left: false, right: false, sneak: false
}
const runner = new PlayerState({
  version: VERSION,
  jumpTicks: 0,
  jumpQueued: false,
  fireworkRocketDuration: 0,
  inventory: { slots: [] },
  entity: {
    position: new Vec3(0.5, FLOOR_Y + 1, 0.5),
    velocity: new Vec3(0, 0, 0),
    onGround: true,
    yaw: 0,
    pitch: 0,
    effects: {}
  }
}, keys)
const engine = Physics(gameData, plain)

/** @param {number} ticks */
function ticksPerCpuSecond (ticks) {
  const start = process.cpuUsage()
  for (let tick = 0; tick < ticks; tick++) engine.simulatePlayer(runner, plain)
  const { user, system } = process.cpuUsage(start)
  return ticks / ((user + system) / 1e6)
}

ticksPerCpuSecond(WARM_UP_TICKS)
const ticks = Math.max(ticksPerCpuSecond(TIMED_TICKS), ticksPerCpuSecond(TIMED_TICKS))
console.log(JSON.stringify({ ticks }))
