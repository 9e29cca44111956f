// A real-time fight from the side: a slice of the world along the line between the fighters, so
// that the gap between them is always its true length.
/** @import { Actor, Instant, Lens, Pen } from './sprites.js' */
import { blockFill } from './blocks.js'
import { within } from './dom.js'
import { drawBursts, drawFlame, drawLabels, drawThing } from './sprites.js'
import { headingOf, hurtColour, strokeThrough } from './sprites.js'

/** @param {Actor} actor */
function skinOf ({ hurt, creature, colour }) {
  return hurt ? hurtColour : creature ? colour : '#e9c39b'
}

/**
 * The columns that a line from (x, z) crosses, with where along it each begins and ends.
 * @type {(start: number[], angle: number, reach: number) => number[][]}
 */
function columnsAlong ([x, z], angle, reach) {
  const [east, south] = [Math.cos(angle), Math.sin(angle)]
  /** @type {(place: number, step: number) => number} */
  const toEdge = (place, step) =>
    Math.abs(((step > 0 ? Math.floor(place) + 1 : Math.floor(place)) - place) / step)
  const columns = []
  for (let along = -reach; along < reach;) {
    const here = [x + along * east, z + along * south]
    const length = Math.min(toEdge(here[0], east) || 1, toEdge(here[1], south) || 1) + 0.001
    columns.push([Math.floor(here[0]), Math.floor(here[1]), along, along += length])
  }
  return columns
}

/** @type {(lens: Lens, instant: Instant, behind: number, middle: number) => void} */
function drawSlice ({ pen, width, height, scale }, { land, frame, shot }, behind, middle) {
  const start = [shot.x + behind * Math.sin(shot.angle), shot.z - behind * Math.cos(shot.angle)]
  const rise = height / scale / 2
  for (const [x, z, from, to] of columnsAlong(start, shot.angle, width / scale / 2)) {
    const left = Math.floor(width / 2 + from * scale)
    const wide = Math.floor(width / 2 + to * scale) - left
    let buried = 0
    for (let y = Math.ceil(middle + rise); y >= Math.floor(middle - rise); y--) {
      const block = land.at(x, y, z, frame)
      buried = block && !block.filmy ? buried + 1 : 0
      if (!block) continue
      const [top, bottom] = [block.top, block.bottom]
        .map(share => Math.floor(height / 2 - (y + share - middle) * scale))
      if (block.flame) {
        const phase = frame + x + 2 * z
        if (wide > scale / 3) drawFlame(pen, [left + wide / 2, bottom], 0.8 * scale, phase)
        continue
      }
      pen.fillStyle = blockFill(block, [x, y, z], 0.98 - 0.1 * Math.min(buried, 4))
      pen.fillRect(left, top, wide, bottom - top)
      pen.fillStyle = '#fff3'
      if (buried === 1 && behind === 0) pen.fillRect(left, top, wide, 3)
    }
  }
}

/** @type {(lens: Lens, instant: Instant, middle: number) => void} */
function drawLandscape (lens, instant, middle) {
  const { pen, width, height } = lens
  const dark = matchMedia('(prefers-color-scheme: dark)').matches
  const sky = pen.createLinearGradient(0, 0, 0, height)
  sky.addColorStop(0, dark ? '#1b2740' : '#9cc3ee')
  sky.addColorStop(1, dark ? '#3a4c6b' : '#e4eef7')
  pen.fillStyle = sky
  pen.fillRect(0, 0, width, height)
  // What lies behind the slice fades into the sky.
  for (const behind of [4, 2, 1]) {
    drawSlice(lens, instant, behind, middle)
    Object.assign(pen, { fillStyle: sky, globalAlpha: 0.45 })
    pen.fillRect(0, 0, width, height)
    pen.globalAlpha = 1
  }
  drawSlice(lens, instant, 0, middle)
}

/**
 * The pen is at the shoulder, in blocks, with the fighter facing right and y upwards.
 * @type {(pen: Pen, actor: Actor) => void}
 */
function drawArm (pen, actor) {
  const { swing, using, hand = '', pitch = 0 } = actor
  if (using === 'shield') strokeThrough(pen, [[0.45, 0.25], [0.45, -0.65]], '#6d4a24', 0.16)
  const raised = using && using !== 'shield' ? 0.4 : -0.7
  pen.rotate((swing === undefined ? raised : 0.2 - 1.1 * swing) - pitch * Math.PI / 360)
  if (/sword|axe|mace|spear|trident/.test(hand)) {
    const metal =
      /netherite|mace/.test(hand) ? '#4d4350' : /diamond/.test(hand) ? '#48dccb' : '#d8dade'
    strokeThrough(pen, [[0.48, -0.08], [0.85, 0.65]], '#222', 0.13)
    strokeThrough(pen, [[0.55, 0.06], [0.85, 0.65]], /sword/.test(hand) ? metal : '#8a6538', 0.08)
    if (!/sword/.test(hand)) strokeThrough(pen, [[0.76, 0.6], [0.98, 0.5]], metal, 0.24)
  } else if (/bow/.test(hand)) {
    strokeThrough(pen, [[0.4, 0.45], [0.6, 0.2], [0.6, -0.2], [0.4, -0.45]], '#6d4a24', 0.08)
  } else if (hand) {
    strokeThrough(pen, [[0.62, 0.05], [0.63, 0.05]], '#f3d35b', 0.26)
  }
  strokeThrough(pen, [[0, 0], [0.5, 0]], '#0006', 0.22)
  strokeThrough(pen, [[0, 0], [0.5, 0]], skinOf(actor), 0.16)
}

/** @type {(pen: Pen, colour: string, box: number[]) => void} */
function drawBox (pen, colour, [x, y, width, height]) {
  Object.assign(pen, { fillStyle: colour, strokeStyle: '#0008', lineWidth: 0.04 })
  pen.fillRect(x, y, width, height)
  pen.strokeRect(x, y, width, height)
}

/** @type {(pen: Pen, actor: Actor, frame: number) => void} */
function drawPerson (pen, actor, frame) {
  const [before = actor.at] = actor.trail.slice(-3)
  const pace = within(Math.hypot(actor.at[0] - before[0], actor.at[2] - before[2]), 0.1, 0.35)
  const stride = actor.dead ? 0 : pace * (pace > 0.1 ? Math.sin(frame * 0.7) : 1)
  const { colour } = actor
  for (const [foot, dye] of [[-stride, 45], [stride, 65]]) {
    const cloth = `color-mix(in srgb, ${colour} ${dye}%, #111)`
    strokeThrough(pen, [[0, 0.7], [foot, 0.11]], cloth, 0.22)
  }
  drawBox(pen, colour, [-0.19, 0.68, 0.38, 0.68])
  drawBox(pen, skinOf(actor), [-0.22, 1.36, 0.44, 0.44])
  drawBox(pen, colour, [-0.22, 1.66, 0.44, 0.14])
  drawBox(pen, '#222', [0.09, 1.53, 0.05, 0.05])
  pen.translate(0, 1.22)
  drawArm(pen, actor)
}

/** @type {(lens: Lens, actor: Actor, instant: Instant) => void} */
function drawFromBeside ({ pen, project, scale }, actor, { shot, frame }) {
  const [x, y] = project(actor.at)
  const [east, south] = headingOf(actor)
  const facing = east * Math.cos(shot.angle) + south * Math.sin(shot.angle) < 0 ? -1 : 1
  const [wide, tall] = [actor.width / 100, actor.height / 100]
  if (actor.burning) drawFlame(pen, [x, y], 1.1 * tall * scale, frame)
  pen.save()
  pen.translate(x, y)
  pen.scale(facing * scale, -scale)
  pen.globalAlpha = actor.dead ? 0.6 : 1
  if (actor.creature && tall < 1.6 * wide) {
    drawBox(pen, skinOf(actor), [-wide / 2, 0, wide, actor.dead ? tall / 4 : tall])
    if (!actor.dead) drawBox(pen, '#222', [wide * 0.25, tall * 0.65, 0.1, 0.1])
  } else {
    const lies = actor.dead || (!actor.creature && tall < 1)
    const tilt = actor.dead ? 1 : -1 // on its back, or on its front
    if (lies) pen.transform(0, tilt, -tilt, 0, 0.9 * tilt, 0.22)
    else pen.scale(actor.creature ? wide / 0.6 : 1, tall / 1.8)
    drawPerson(pen, actor, frame)
  }
  pen.restore()
}

/** @type {(pen: Pen, width: number, height: number, instant: Instant) => void} */
export function drawBeside (pen, width, height, instant) {
  const { shot, actors, things } = instant
  const tall = Math.min(shot.high - shot.low, 60) + 6
  const scale = Math.min(width / (2 * within(shot.reach + 2, 4.5, 50)), height / tall)
  const middle = Math.min((shot.low + shot.high) / 2, shot.low + 30) + 1.5
  const project = (/** @type {number[]} */ [x, y, z]) => [
    width / 2 + ((x - shot.x) * Math.cos(shot.angle) + (z - shot.z) * Math.sin(shot.angle)) * scale,
    height / 2 - (y - middle) * scale
  ]
  const lens = { pen, width, height, scale, project }
  drawLandscape(lens, instant, middle)
  for (const thing of things) drawThing(lens, thing)
  drawBursts(lens, instant)
  for (const actor of actors) drawFromBeside(lens, actor, instant)
  drawLabels(lens, instant, 3, ({ at: [x, y, z], height: hundredths }) =>
    project([x, y + hundredths / 100 + 9 / scale, z]))
}
