// What both real-time views draw alike: projectiles, blasts, names and rising numbers.
/** @import { FightEvent, Fighter } from './reel.js' */
/** @import { Land } from './blocks.js' */
/** @import { Shot } from './camera.js' */
import { rounded, shortened, spaced } from './dom.js'

/** @typedef {CanvasRenderingContext2D} Pen */
/**
 * @typedef {Fighter & { colour: string, hurt: boolean, swing?: number, trail: number[][] }} Actor
 */
/** @typedef {{ kind: string, at: number[], from: number[] }} Thing */
/**
 * The fight between two frames, in blocks. An event's age is in ticks.
 * @typedef {object} Instant
 * @property {number} frame
 * @property {Land} land
 * @property {Shot} shot
 * @property {Actor[]} actors
 * @property {Thing[]} things
 * @property {{ event: FightEvent, age: number }[]} recent
 */
/**
 * @typedef {object} Lens
 * @property {Pen} pen
 * @property {number} width
 * @property {number} height
 * @property {number} scale pixels to a block
 * @property {(at: number[]) => number[]} project
 */

export const eventLifeTicks = 16

// Only skin and rims take it, so that a fighter who is hit still shows its side's colour.
export const hurtColour = '#ff4a3d'

/** @type {Record<string, string>} */
const thingColours = {
  splash_potion: '#f8407a',
  experience_bottle: '#b7f04a',
  ender_pearl: '#17836f',
  wind_charge: '#dfe9ff'
}

/** @type {(pen: Pen, points: number[][], colour: string, width: number) => void} */
export function strokeThrough (pen, points, colour, width) {
  pen.beginPath()
  for (const [x, y] of points) pen.lineTo(x, y)
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' })
  pen.stroke()
}

/** @type {(pen: Pen, centre: number[], radius: number, fill: string, rim?: string) => void} */
export function drawDisc (pen, [x, y], radius, fill, rim = 'transparent') {
  pen.beginPath()
  pen.arc(x, y, radius, 0, 2 * Math.PI)
  Object.assign(pen, { fillStyle: fill, strokeStyle: rim, lineWidth: 1.5 })
  pen.fill()
  pen.stroke()
}

/** @type {(pen: Pen, text: string, at: number[], colour: string, size: number) => void} */
function drawWords (pen, text, [x, y], colour, size) {
  Object.assign(pen, { font: `700 ${size}px system-ui, sans-serif`, textAlign: 'center' })
  Object.assign(pen, { lineJoin: 'round', lineWidth: 3, strokeStyle: '#000b', fillStyle: colour })
  pen.strokeText(text, x, y)
  pen.fillText(text, x, y)
}

/** @type {(lens: Lens, thing: Thing) => void} */
export function drawThing ({ pen, project, scale }, { kind, at, from }) {
  if (kind === 'end_crystal') {
    const [x, y] = project([at[0], at[1] + 0.9, at[2]])
    const size = 0.6 * scale
    drawDisc(pen, [x, y], size * 0.5, '#e055e8')
    strokeThrough(pen, [[x, y - size], [x + size, y], [x, y + size], [x - size, y], [x, y - size]],
      '#fbe0ff', 2)
    return
  }
  const [head, tail] = [project(at), project(from)]
  strokeThrough(pen, [tail, head], kind === 'arrow' ? '#3b2a16' : '#fff8', 2)
  const radius = kind === 'arrow' ? 2 : Math.max(3.5, 0.17 * scale)
  drawDisc(pen, head, radius, thingColours[kind] ?? '#eee', '#fff')
}

/** @type {(lens: Lens, instant: Instant) => void} */
export function drawBursts ({ pen, project, scale }, { recent }) {
  for (const { event, age } of recent) {
    const fading = 1 - age / 10
    if (!['blast', 'splash', 'teleport'].includes(event.type) || fading <= 0) continue
    const fiery = event.type === 'blast' && !event.kind.startsWith('wind')
    const hue = fiery ? '255 150 40' : event.type === 'blast' ? '225 238 255' : '235 90 190'
    const radius = (event.power ?? 1.6) * scale * (1 - 0.5 * fading ** 3)
    const [x, y] = project(event.at)
    const glow = pen.createRadialGradient(x, y, 0, x, y, radius)
    glow.addColorStop(0, `rgb(${fiery ? '255 250 210' : hue} / ${0.85 * fading ** 2})`)
    glow.addColorStop(0.4, `rgb(${hue} / ${0.45 * fading ** 2})`)
    glow.addColorStop(1, `rgb(${hue} / ${0.1 * fading})`)
    drawDisc(pen, [x, y], radius, 'transparent', `rgb(${hue} / ${fading})`)
    pen.fillStyle = glow
    pen.fill()
  }
}

/**
 * Whom an event's words rise from, the words, their colour and their size.
 * @type {(event: FightEvent) => [string, string, string, number] | undefined}
 */
function calloutFor ({ type, source, target, amount, critical, name }) {
  switch (type) {
    case 'damage':
      return [target, `−${rounded(amount)}${critical ? '!' : ''}`, critical ? '#ffd84a' : '#ff9c94',
        amount < 1 ? 11 : 15]
    case 'heal':
      return amount >= 2 ? [target, `+${rounded(amount)}`, '#9cf2b0', 14] : undefined
    case 'block': case 'dodge': case 'parry': case 'totem': case 'guard-break':
      return [target, type.replace('-', ' '), '#bfe3ff', 12]
    case 'technique': case 'ability': case 'combo':
      return name && [source, spaced(name), '#fff', 11]
  }
}

/**
 * A name, a health bar, and above them the latest things to have happened, up to `most` of them.
 * Those of fighters who stand close together are pushed apart.
 * @type {(lens: Lens, instant: Instant, most: number, anchorOf: (of: Actor) => number[]) => void}
 */
export function drawLabels ({ pen }, { actors, recent }, most, anchorOf) {
  const labels = actors.map(actor => ({ actor, at: anchorOf(actor) }))
    .sort((one, other) => one.at[0] - other.at[0])
  labels.slice(1).forEach(({ at }, i) => {
    const left = labels[i].at
    const isLevel = Math.abs(at[1] - left[1]) < 20 + 16 * most
    const overlap = isLevel ? Math.max(0, 56 - (at[0] - left[0])) : 0
    left[0] -= overlap / 2
    at[0] += overlap / 2
  })
  for (const { actor, at: [x, y] } of labels) {
    if (!actor.dead) {
      const share = Math.min(1, actor.health / actor['max-health'])
      strokeThrough(pen, [[x - 15, y], [x + 15, y]], '#000b', 6)
      strokeThrough(pen, [[x - 15, y], [x - 15 + 30 * share, y]], actor.colour, 3.5)
      drawWords(pen, shortened(actor.name, 12), [x, y - 7], '#fff', 11)
    }
    let rise = 0
    const own = recent.filter(({ event }) => calloutFor(event)?.[0] === actor.name)
    for (const { event, age } of own.slice(0, most)) {
      const [, text, colour, size] = calloutFor(event) ?? ['', '', '', 0]
      rise = Math.max(rise, 22 + age)
      pen.globalAlpha = Math.min(1, (eventLifeTicks - age) / 5)
      drawWords(pen, text, [x, y - rise], colour, size)
      rise += size + 1
    }
    pen.globalAlpha = 1
  }
}

/**
 * The way that a fighter faces, as (x, z). A yaw of 0 is south.
 * @param {Fighter} fighter
 */
export function headingOf ({ yaw = 0 }) {
  return [-Math.sin(yaw * Math.PI / 180), Math.cos(yaw * Math.PI / 180)]
}

/**
 * A tongue of flame that stands on `at`. It flickers as `phase` grows.
 * @type {(pen: Pen, at: number[], height: number, phase: number) => void}
 */
export function drawFlame (pen, [x, y], height, phase) {
  for (const [share, fillStyle] of /** @type {const} */ ([[1, '#f4701fd8'], [0.55, '#ffd84ae8']])) {
    const tall = height * share * (0.88 + 0.12 * Math.sin(phase))
    const half = 0.42 * height * share
    pen.beginPath()
    pen.moveTo(x + 0.4 * half * Math.sin(1.3 * phase), y - tall)
    pen.bezierCurveTo(x + 0.3 * half, y - 0.6 * tall, x + 1.7 * half, y, x, y)
    pen.bezierCurveTo(x - 1.7 * half, y, x - 0.3 * half, y - 0.5 * tall,
      x + 0.4 * half * Math.sin(1.3 * phase), y - tall)
    pen.fillStyle = fillStyle
    pen.fill()
  }
}
