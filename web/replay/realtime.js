// The stage for real-time fights: the fight at an instant, drawn on two canvases.
/** @import { Painter, Reel } from './reel.js' */
/** @import { Actor, Instant, Thing } from './sprites.js' */
import { drawAbove } from './above.js'
import { drawBeside } from './beside.js'
import { Land } from './blocks.js'
import { cameraFor, inBlocks } from './camera.js'
import { html, refill, teamVariable } from './dom.js'
import { eventLifeTicks } from './sprites.js'

const swingTicks = 5
const trailTicks = 24

/**
 * What has gone, or has been teleported, stays where it was until the next frame.
 * @type {(from: number[], to: number[] | undefined, share: number) => number[]}
 */
function partWay (from, to, share) {
  const glides = to && Math.hypot(...from.map((part, axis) => to[axis] - part)) < 500
  return inBlocks(glides ? from.map((part, axis) => part + (to[axis] - part) * share) : from)
}

/** @type {(reel: Reel, position: number) => Instant['recent']} the latest first */
function recentEvents ({ frames }, position) {
  const index = Math.floor(position)
  return frames.slice(Math.max(0, index + 1 - eventLifeTicks), index + 1).reverse()
    .flatMap(({ events }, back) => events.map(event => ({ event, age: position - index + back })))
}

/** @type {(reel: Reel, position: number, recent: Instant['recent']) => Actor[]} */
function actorsAt ({ frames }, position, recent) {
  const index = Math.floor(position)
  const style = getComputedStyle(document.documentElement)
  return Object.entries(frames[index].scene.fighters).map(([seat, fighter]) => {
    /** @type {(type: string, role: string) => number} */
    const since = (type, role) =>
      recent.find(({ event }) => event.type === type && event[role] === fighter.name)
        ?.age ?? Infinity
    const at = partWay(fighter.at, frames[index + 1]?.scene.fighters[seat]?.at, position - index)
    const past = frames.slice(Math.max(0, index - trailTicks), index + 1)
      .map(({ scene }) => inBlocks((scene.fighters[seat] ?? fighter).at))
    const swing = since('swing', 'source') / swingTicks
    return {
      ...fighter,
      at,
      trail: [...past, at],
      colour: style.getPropertyValue(teamVariable(fighter.team)),
      hurt: since('damage', 'target') < 4,
      swing: swing < 1 ? swing : undefined
    }
  })
}

/** @type {(reel: Reel, position: number) => Thing[]} */
function thingsAt ({ frames }, position) {
  const index = Math.floor(position)
  const placeOf = (/** @type {string} */ id, /** @type {number} */ frame) =>
    frames[frame]?.scene.things?.[id]?.at
  return Object.entries(frames[index].scene.things ?? {}).map(([id, { kind, at }]) => ({
    kind,
    at: partWay(at, placeOf(id, index + 1), position - index),
    from: partWay(placeOf(id, index - 1) ?? at, at, position - index)
  }))
}

/** @type {(canvas: HTMLCanvasElement, draw: typeof drawAbove, instant: Instant) => void} */
function paintCanvas (canvas, draw, instant) {
  const { clientWidth, clientHeight } = canvas
  const pen = canvas.getContext('2d')
  if (!pen || clientWidth === 0 || clientHeight === 0) return
  const [width, height] =
    [clientWidth, clientHeight].map(size => Math.round(size * devicePixelRatio))
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0)
  draw(pen, clientWidth, clientHeight, instant)
}

/** @type {(stage: Element, reel: Reel) => Painter} */
export function realTimeView (stage, reel) {
  const land = new Land(reel)
  const camera = cameraFor(reel)
  const views = Object.entries({ 'From above': drawAbove, 'From the side': drawBeside })
    .map(([title, draw]) => {
      const canvas = html('canvas', { role: 'img', 'aria-label': title })
      return { title, draw, canvas: /** @type {HTMLCanvasElement} */ (canvas) }
    })
  refill(stage, html('div', { class: 'views' },
    views.map(({ title, canvas }) => html('figure', {}, canvas, html('figcaption', {}, title)))))
  return position => {
    const recent = recentEvents(reel, position)
    const instant = {
      frame: Math.floor(position),
      land,
      shot: camera(position),
      actors: actorsAt(reel, position, recent),
      things: thingsAt(reel, position),
      recent
    }
    for (const { canvas, draw } of views) paintCanvas(canvas, draw, instant)
  }
}
