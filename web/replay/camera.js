// Where the two real-time views look at each frame. It is worked out for the whole fight at once,
// so the picture moves smoothly, and is the same however a frame was reached.
/** @import { Frame, Reel } from './reel.js' */
import { within } from './dom.js'
import { fightersIn } from './reel.js'

/**
 * In blocks. The side view is a slice through (x, z), along `angle`, which runs from one side's
 * fighter to the other's. Their feet lie from `low` to `high`, and within `reach` of (x, z).
 * @typedef {{ x: number, z: number, low: number, high: number, reach: number, angle: number }} Shot
 */

/** @param {number[]} hundredths */
export function inBlocks (hundredths) {
  return hundredths.map(part => part / 100)
}

/** @type {(frame: Frame, before: Shot) => Shot} */
function shotOf (frame, before) {
  const all = fightersIn(frame)
  const shown = all.length > 2 && all.some(one => !one.dead) ? all.filter(one => !one.dead) : all
  if (shown.length === 0) return before
  const places = shown.map(({ at }) => inBlocks(at))
  const [[west, east], [low, high], [north, south]] = [0, 1, 2].map(axis =>
    [Math.min, Math.max].map(pick => pick(...places.map(place => place[axis]))))
  const [from] = places
  const [to] = places.filter((_, i) => shown[i].team !== shown[0].team).sort((one, other) =>
    Math.hypot(one[0] - from[0], one[2] - from[2]) -
    Math.hypot(other[0] - from[0], other[2] - from[2]))
  // A line is the same either way round, so fighters that pass do not spin the view.
  const turn = to ? Math.atan2(to[2] - from[2], to[0] - from[0]) - before.angle : 0
  const angle = before.angle + turn - Math.PI * Math.round(turn / Math.PI)
  const reach = Math.hypot(east - west, south - north) / 2
  return { x: (west + east) / 2, z: (north + south) / 2, low, high, reach, angle }
}

/** @type {(values: number[], radius: number, combine: (near: number[]) => number) => number[]} */
function rolling (values, radius, combine) {
  return values.map((_, i) => combine(values.slice(Math.max(0, i - radius), i + radius + 1)))
}

/** @type {(values: number[], radius: number) => number[]} */
function smoothed (values, radius) {
  return rolling(values, radius, near => near.reduce((sum, value) => sum + value) / near.length)
}

/**
 * @param {Reel} reel
 * @returns {(position: number) => Shot}
 */
export function cameraFor ({ frames }) {
  const blank = { x: 0, z: 0, low: 0, high: 0, reach: 0, angle: 0 }
  let shot = shotOf(frames.find(frame => fightersIn(frame).length > 0) ?? frames[0], blank)
  const shots = frames.map(frame => (shot = shotOf(frame, shot)))
  const track = (/** @type {keyof Shot} */ key) => shots.map(each => each[key])
  // Widening first means that the smoothed picture still holds everyone.
  /** @type {(key: keyof Shot, pick: typeof Math.max) => number[]} */
  const widened = (key, pick) => smoothed(rolling(track(key), 20, near => pick(...near)), 20)
  const tracks = {
    x: smoothed(track('x'), 6),
    z: smoothed(track('z'), 6),
    angle: smoothed(track('angle'), 6),
    low: widened('low', Math.min),
    high: widened('high', Math.max),
    reach: widened('reach', Math.max)
  }
  return position => {
    const index = Math.floor(position)
    const next = within(index + 1, 0, frames.length - 1)
    return /** @type {Shot} */ (Object.fromEntries(Object.entries(tracks).map(([key, values]) =>
      [key, values[index] + (values[next] - values[index]) * (position - index)])))
  }
}
