// Seeded courses of blocks, and seeded presses of keys to cross them with.

const COURSE_RADIUS = 8
export const START = [0.5, 0, 0.5]

// A 32-bit linear congruential generator, of which only the high bits are used.
export function randomStream (seed) {
  let state = Math.imul(seed, 0x9e3779b1)
  const next = () => {
    state = Math.imul(state, 1664525) + 1013904223
    return (state >>> 0) / 2 ** 32
  }
  return { next, chance: p => next() < p, pick: list => list[Math.floor(next() * list.length)] }
}

// `column(random)` gives the blocks of one column from y = -1 up, or nothing for bare ground. The
// start's column is left clear.
export function layCourse (random, column) {
  const blocks = []
  for (let x = -COURSE_RADIUS; x <= COURSE_RADIUS; x++) {
    for (let z = -COURSE_RADIUS; z <= COURSE_RADIUS; z++) {
      const stack = x === 0 && z === 0 ? [] : column(random) ?? []
      blocks.push(...stack.map((block, i) => ({ at: [x, i - 1, z], block })))
    }
  }
  return blocks
}

const chanceOfKey = { forward: 0.75, back: 0.1, left: 0.25, right: 0.25, jump: 0.3, sneak: 0.1 }

// prismarine-physics takes the sprint key for the state of sprinting. So the key is down exactly
// when the game's client would be sprinting: going forward, upright, and until that stops.
function nextKeys (random, before) {
  const keys = Object.keys(chanceOfKey).filter(key => random.chance(chanceOfKey[key]))
  const canSprint = keys.includes('forward') && !keys.includes('back') && !keys.includes('sneak')
  return canSprint && (before.includes('sprint') || random.chance(0.4)) ? [...keys, 'sprint'] : keys
}

// One { keys, yaw } for each tick.
export function pressKeys (random, ticks) {
  const inputs = []
  let keys = []
  let yaw = 0
  for (let tick = 0; tick < ticks; tick++) {
    if (tick === 0 || random.chance(0.15)) keys = nextKeys(random, keys)
    if (tick === 0 || random.chance(0.15)) yaw = Math.fround(random.next() * 360 - 180)
    inputs.push({ keys, yaw })
  }
  return inputs
}
