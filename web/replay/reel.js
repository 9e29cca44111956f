// A replay's lines, as a list of frames that each have a whole scene. See docs/replays.md.

/** @typedef {{ tick: number, type: string } & Record<string, any>} FightEvent */
/** @typedef {(string | [string, string])[]} LogLine */
/**
 * @typedef {{
 *   name: string, team: number, health: number, 'max-health': number, at: number[]
 * } & Record<string, any>} Fighter
 */
/** @typedef {{ fighters: Record<string, Fighter> } & Record<string, any>} Scene */
/** @typedef {{ tick: number, events: FightEvent[], log: LogLine[], scene: Scene }} Frame */
/** @typedef {{ frame: number, fighter: string, text: string, good: boolean }} Note */
/**
 * @typedef {object} Reel
 * @property {string} rules
 * @property {string} seed
 * @property {boolean} realTime
 * @property {Frame[]} frames at least one
 * @property {Fighter[]} cast each as first seen
 * @property {{ decided: boolean, winner: string | null, ticks: number }} [end] none if cut short
 * @property {Record<string, any>[]} reports the coach's
 * @property {Note[]} notes
 */
/** @typedef {(position: number) => void} Painter of a place between two frames */

export const ticksPerSecond = 20

/**
 * A merge patch (RFC 7396). What it leaves alone is shared with `before`.
 * @param {any} before
 * @param {any} patch
 */
function patched (before, patch) {
  if (typeof patch !== 'object' || Array.isArray(patch)) return patch
  const after = { ...before }
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete after[key]
    else after[key] = patched(after[key], value)
  }
  return after
}

/**
 * Under the turn-based rules, a frame with nothing to see or read is folded into the next.
 * @param {Record<string, any>[]} written
 * @param {boolean} realTime
 * @returns {Frame[]}
 */
function framesOf (written, realTime) {
  /** @type {Frame[]} */
  const frames = []
  /** @type {Frame} */
  let frame = { tick: 0, events: [], log: [], scene: { fighters: {} } }
  for (const { tick, events = [], log = [], scene } of written) {
    const now = scene ? patched(frame.scene, scene) : frame.scene
    frame = { tick, events: frame.events.concat(events), log, scene: now }
    if (realTime || log.length > 0 || frame.events.some(event => event.type === 'move')) {
      frames.push(frame)
      frame = { ...frame, events: [], log: [] }
    }
  }
  if (frames.at(-1)?.scene !== frame.scene || frame.events.length > 0) frames.push(frame)
  return frames
}

/** @param {Frame[]} frames */
function castOf (frames) {
  /** @type {Map<string, Fighter>} */
  const cast = new Map()
  for (const fighter of frames.flatMap(fightersIn)) {
    if (!cast.has(fighter.name)) cast.set(fighter.name, fighter)
  }
  return [...cast.values()]
}

/**
 * @param {string} text
 * @returns {Reel}
 */
export function readReel (text) {
  const [{ rules, seed }, ...lines] = text.trim().split('\n').map(line => JSON.parse(line))
  const realTime = !['tactics', 'duel'].includes(rules)
  const frames = framesOf(lines.flatMap(line => line.frames), realTime)
  const end = lines.at(-1)?.end
  /** @type {Record<string, any>[]} */
  const reports = end?.coach ?? []
  // The opening frame comes before tick 0's.
  const notes = reports.flatMap(({ fighter, moments }) => moments.map((/** @type {any} */ moment) =>
    ({ ...moment, fighter, frame: Math.min(moment.tick + 1, frames.length - 1) })))
  notes.sort((one, other) => one.frame - other.frame)
  return { rules, seed, realTime, frames, cast: castOf(frames), end, reports, notes }
}

/** @param {Frame} frame */
export function fightersIn (frame) {
  return Object.values(frame.scene.fighters)
}

/** @type {(frame: Frame, name: string) => Fighter | undefined} */
export function fighterNamed (frame, name) {
  return fightersIn(frame).find(fighter => fighter.name === name)
}

/**
 * @param {Fighter} fighter
 * @returns {string}
 */
export function titleOf (fighter) {
  return fighter.title ?? fighter.name
}

/** @type {(reel: Reel, tick: number) => string} */
export function timeOf (reel, tick) {
  if (!reel.realTime) return reel.rules === 'tactics' ? `round ${tick + 1}` : `tick ${tick}`
  const seconds = tick / ticksPerSecond
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, '0')}`
}

/**
 * A painter that is called only when the frame changes.
 * @param {(index: number) => void} paint
 * @returns {Painter}
 */
export function byFrame (paint) {
  let shown = -1
  return position => {
    if (Math.floor(position) !== shown) paint(shown = Math.floor(position))
  }
}
