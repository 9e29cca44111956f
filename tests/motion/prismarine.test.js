// Fray's motion beside prismarine-physics', on random keys over random courses.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Vec3 } from 'vec3'
import { enginePath, MOST_TICKS } from './engine.js'
import { referenceTicks } from './reference.js'
import { layCourse, pressKeys, randomStream, START } from './runs.js'

const RUNS = Number(process.env.MOTION_RUNS ?? 20)
const BLOCKS_A_TICK = 1e-4

const sides = ['north', 'south', 'east', 'west']
const onGround = (random, chance, ...stack) => random.chance(chance) ? ['stone', ...stack] : null

// Each gives one random column of its course.
const courses = {
  'flat ground': () => null,
  slabs: r => onGround(r, 0.4, ...r.pick([['oak_slab'], ['oak_slab'], ['stone'],
    ['stone', 'oak_slab']])),
  stairs: r => onGround(r, 0.4, `oak_stairs[facing=${r.pick(sides)},` +
    `shape=${r.pick(['straight', 'straight', 'inner_left', 'outer_right'])}]`),
  fences: r => onGround(r, 0.3, `oak_fence[${r.pick(sides)}=true]`),
  ice: r => [r.pick(['ice', 'packed_ice', 'blue_ice', 'stone'])],
  ladders: r => r.chance(0.3)
    ? ['stone', 'stone', 'stone', 'stone']
    : onGround(r, 0.6, ...Array(3).fill(`ladder[facing=${r.pick(sides)}]`)),
  webs: r => onGround(r, 0.1, 'cobweb'),
  'still water': r => onGround(r, 0.95, ...Array(2).fill(r.chance(0.2) ? 'stone' : 'water')),
  lava: r => onGround(r, 0.7, 'lava', 'lava')
}

// Where the two are known to part. A run that does so for one of these reasons ends there.
const knownDifferences = {
  // prismarine-physics takes any block in a nearby cell for footing, whatever its shape.
  'sneaking at an edge': ({ before }) =>
    before.control.sneak && before.onGround && before.pos.y > 0,

  // Fray steps up from where the body came down to, and prismarine-physics from where it began.
  'a step in the tick of a drop': ({ before, noStep }) =>
    noStep.isCollidedHorizontally && noStep.pos.y < before.pos.y &&
    (before.onGround || noStep.onGround)
}

// A sprint under water lowers the box, and prismarine-physics has only the one.
const withoutSprint = input => ({ ...input, keys: input.keys.filter(key => key !== 'sprint') })

function compareRun (t, column, seed, tally) {
  const random = randomStream(seed)
  const blocks = layCourse(random, column)
  const pressed = pressKeys(random, MOST_TICKS)
  const wet = blocks.some(({ block }) => block === 'water')
  const inputs = wet ? pressed.map(withoutSprint) : pressed
  const path = [START, ...enginePath(t, blocks, inputs)].map(at => new Vec3(...at))
  let tick = 0
  for (const reference of referenceTicks(blocks, inputs, path)) {
    const expected = reference.after.pos.minus(reference.before.pos)
    const moved = path[tick + 1].minus(path[tick])
    const error = moved.distanceTo(expected)
    if (error > BLOCKS_A_TICK) {
      const reason = Object.keys(knownDifferences).find(name => knownDifferences[name](reference))
      assert.ok(reason, `seed ${seed}, tick ${tick}: ${path[tick]} + ${moved}, not ${expected}`)
      tally.cutShort[reason] = (tally.cutShort[reason] ?? 0) + 1
      return
    }
    tally.ticks++
    tally.worst = Math.max(tally.worst, error)
    tick++
  }
}

for (const [name, column] of Object.entries(courses)) {
  test(`each tick's move agrees with prismarine-physics: ${name}`, t => {
    const tally = { ticks: 0, worst: 0, cutShort: {} }
    for (let seed = 1; seed <= RUNS; seed++) compareRun(t, column, seed, tally)
    t.diagnostic(`${tally.ticks} ticks, worst ${tally.worst.toExponential(1)}, ` +
      `runs cut short ${JSON.stringify(tally.cutShort)}`)
    assert.ok(tally.ticks > 0.9 * RUNS * MOST_TICKS, 'too many runs were cut short')
  })
}
