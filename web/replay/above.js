// A real-time fight from above, with north at the top.
/** @import { Actor, Instant, Lens, Pen } from './sprites.js' */
import { blockFill } from './blocks.js'
import { within } from './dom.js'
import { drawBursts, drawDisc, drawFlame, drawLabels, drawThing } from './sprites.js'
import { headingOf, hurtColour, strokeThrough } from './sprites.js'

/** @typedef {{ fills: string[], height: number, burns: boolean }} Column */

/**
 * Roofs and treetops over the fighters' heads are left out.
 * @type {(instant: Instant, x: number, z: number) => Column}
 */
function columnAt ({ land, frame, shot }, x, z) {
  const floor = Math.round(shot.low)
  const fills = []
  let burns = false
  for (let y = Math.min(Math.floor(shot.high), floor + 8) + 2; y > floor - 12; y--) {
    const block = land.at(x, y, z, frame)
    burns ||= !!block?.flame
    if (!block || block.flame) continue
    const height = y + block.top
    fills.unshift(blockFill(block, [x, y, z], within(0.93 + 0.07 * (height - shot.low), 0.4, 1.1)))
    if (!block.filmy) return { fills, height, burns }
  }
  return { fills, height: -Infinity, burns }
}

/** @type {(lens: Lens, instant: Instant) => void} */
function drawFloor ({ pen, width, height, scale, project }, instant) {
  const { shot } = instant
  const [across, down] = [width, height].map(pixels => Math.ceil(pixels / scale / 2) + 2)
  const [west, north] = [Math.floor(shot.x) - across, Math.floor(shot.z) - down]
  /** @type {number[]} */
  const northward = []
  pen.fillStyle = '#14161c'
  pen.fillRect(0, 0, width, height)
  for (let z = north; z <= north + 2 * down; z++) {
    for (let i = 0; i <= 2 * across; i++) {
      const column = columnAt(instant, west + i, z)
      const [left, top] = project([west + i, 0, z]).map(Math.floor)
      const side = Math.ceil(scale) + 1
      for (const fill of column.fills) {
        pen.fillStyle = fill
        pen.fillRect(left, top, side, side)
      }
      // Higher neighbours to the north and west cast shadows.
      const shade = (/** @type {number} */ other) =>
        within((other - column.height) || 0, 0, 2) * 0.16 * scale
      pen.fillStyle = '#0004'
      pen.fillRect(left, top, side, shade(northward[i]))
      pen.fillRect(left, top, shade(northward[i - 1]), side)
      northward[i] = column.height
      if (column.burns) {
        const phase = instant.frame + west + i + 2 * z
        drawFlame(pen, [left + scale / 2, top + 0.8 * scale], 0.6 * scale, phase)
      }
    }
  }
}

/** @type {(lens: Lens, actor: Actor, floor: number) => void} */
function drawFromAbove ({ pen, project, scale }, actor, floor) {
  const [x, y] = project(actor.at)
  const radius = Math.max(5, (actor.width / 200 + 0.08) * scale)
  if (actor.dead) {
    strokeThrough(pen, [[x - radius, y - radius], [x + radius, y + radius]], actor.colour, 4)
    strokeThrough(pen, [[x + radius, y - radius], [x - radius, y + radius]], actor.colour, 4)
    return
  }
  const [east, south] = headingOf(actor)
  const angle = Math.atan2(south, east)
  const lift = within(actor.at[1] - floor, 0, 8) * 0.15 * scale
  drawDisc(pen, [x + 2 + lift, y + 2 + lift], radius, '#0004')
  // The fan is as long as a player's reach.
  pen.beginPath()
  pen.moveTo(x, y)
  pen.arc(x, y, (actor.creature ? 1.5 : 3) * scale, angle - 0.3, angle + 0.3)
  const opacity = actor.swing === undefined ? 0.14 : 0.55 - 0.4 * actor.swing
  pen.fillStyle = `rgb(255 255 255 / ${opacity})`
  pen.fill()
  const halo = actor.hurt ? hurtColour : actor.burning && '#ffb02e'
  if (halo) drawDisc(pen, [x, y], radius + 4, halo)
  drawDisc(pen, [x, y], radius, actor.colour, '#fff')
  drawDisc(pen, [x + east * radius * 0.55, y + south * radius * 0.55], radius * 0.25, '#fff')
  if (actor.using !== 'shield') return
  pen.beginPath()
  pen.arc(x, y, radius + 4, angle - 1.2, angle + 1.2)
  Object.assign(pen, { strokeStyle: '#5b3d1d', lineWidth: 4 })
  pen.stroke()
}

/** @type {(pen: Pen, width: number, height: number, instant: Instant) => void} */
export function drawAbove (pen, width, height, instant) {
  const { shot, actors, things } = instant
  const scale = Math.min(width, height) / (2 * within(shot.reach + 3, 5.5, 40))
  const project = (/** @type {number[]} */ [x, , z]) =>
    [width / 2 + (x - shot.x) * scale, height / 2 + (z - shot.z) * scale]
  const lens = { pen, width, height, scale, project }
  drawFloor(lens, instant)
  const slice = [-100, 100].map(along =>
    project([shot.x + along * Math.cos(shot.angle), 0, shot.z + along * Math.sin(shot.angle)]))
  pen.setLineDash([2, 6])
  strokeThrough(pen, slice, '#fff6', 1)
  pen.setLineDash([])
  pen.globalAlpha = 0.6
  for (const { trail, colour } of actors) strokeThrough(pen, trail.map(project), colour, 2.5)
  pen.globalAlpha = 1
  for (const thing of things) drawThing(lens, thing)
  drawBursts(lens, instant)
  for (const actor of actors) drawFromAbove(lens, actor, shot.low)
  drawLabels(lens, instant, 1, actor => {
    const [x, y] = project(actor.at)
    return [x, y - actor.width / 200 * scale - 12]
  })
}
