// The stage for duels: each fighter's body, facing out of the page, on the grid that blows aim at.
// A body plan is data, so a figure is built from the cells that its parts stand in.
/** @import { FightEvent, Fighter, Frame, Painter, Reel } from './reel.js' */
import { popupFor } from './board.js'
import { html, refill, spaced, svg, teamStyle, within } from './dom.js'
import { byFrame, fightersIn } from './reel.js'

/**
 * @typedef {{
 *   name: string, cell: string, health: number, 'max-health': number, crippled?: boolean,
 *   armor?: string
 * }} Part
 */
/** @typedef {{ part: Part, from: number[], to: number[], girth: number }} Limb */

const cellSide = 60

/**
 * From the middle of the grid. The body's left is on the viewer's right.
 * @param {string} cell
 */
function centreOf (cell) {
  const column = cell.endsWith('left') ? 1 : cell.endsWith('right') ? -1 : 0
  const row = cell.startsWith('high') ? -1 : cell.startsWith('low') ? 1 : 0
  return [column * cellSide, row * cellSide]
}

/**
 * The line along which a cell's parts lie, and their girth: x, y, x, y, girth.
 * @type {(part: Part, upright: boolean) => number[]}
 */
function spineFor ({ name, cell }, upright) {
  const [x, y] = centreOf(cell)
  const side = Math.sign(x)
  if (name.endsWith('tail')) return [0, 40, 0, y - 5, 14]
  if (side === 0 && y < 0) return [0, -56, 0, -55, 40]
  if (side === 0 && y === 0) return upright ? [0, -14, 0, 22, 44] : [0, 12, 0, 13, 44]
  if (side === 0) return [0, 50, 0, 58, 54]
  if (y < 0) return [side * 25, -30, side * 68, -72, 20]
  if (y === 0 && upright) return [side * 31, -22, side * 66, 18, 16]
  if (y === 0) return [side * 26, 42, side * 62, 2, 20]
  return upright ? [side * 14, 44, side * 44, 82, 19] : [side * 26, 60, side * 58, 80, 16]
}

/**
 * Parts that share a cell share its line, and the first takes the most of an arm or a leg.
 * @param {Part[]} parts
 * @returns {Limb[]} from back to front
 */
function limbsOf (parts) {
  const upright = parts.some(({ cell, name }) => cell === 'mid' && !name.endsWith('head'))
  const limbs = parts.map(part => {
    const mates = parts.filter(({ cell }) => cell === part.cell)
    const [x, y, endX, endY, girth] = spineFor(part, upright)
    const cut = (/** @type {number} */ i) => (i / mates.length) ** (x === 0 ? 1 : 0.4)
    const point = (/** @type {number} */ share) => [x + (endX - x) * share, y + (endY - y) * share]
    const place = mates.indexOf(part)
    const peeps = part.name.endsWith('head') && mates.length > 1
    if (peeps) return { part, from: [x, endY + 14], to: [x, endY + 15], girth: 30 }
    const start = place > 0 && x !== 0 ? cut(place) + 0.14 : cut(place)
    return { part, from: point(start), to: point(cut(place + 1)), girth }
  })
  const depth = (/** @type {Limb} */ { part, from }) => part.name.endsWith('head')
    ? 1000
    : part.name.endsWith('tail') ? -1000 : from[0] === 0 ? 500 - from[1] : 0
  return limbs.sort((one, other) => depth(one) - depth(other))
}

/** @param {Part} part */
function fleshColour ({ health, 'max-health': most, crippled }) {
  if (crippled) return '#6d1a1f'
  if (health >= most) return 'color-mix(in srgb, currentColor 38%, #d9d9d9)'
  return `color-mix(in srgb, #f5c15c ${100 * within(health / most, 0, 1)}%, #d42a2a)`
}

/** @type {(limb: Limb, cuts: number) => Element} */
function limbShape ({ part, from, to, girth }, cuts) {
  const d = `M${from}L${to}`
  const [x, y] = [0, 1].map(axis => (from[axis] + to[axis]) / 2)
  const gashes = Array.from({ length: Math.min(cuts, 3) }, (_, i) =>
    `M${x - girth / 5 + [0, -3, 3][i]} ${y + 7 + [0, -5, 5][i]}l${girth / 2.5} -6`)
  const worn = part.armor ? `, in ${spaced(part.armor)}` : ''
  return svg('g', { class: part.health < part['max-health'] ? 'part wounded' : 'part' },
    svg('title', {}, `${part.name}: ${part.health} of ${part['max-health']}${worn}`),
    svg('path', { class: part.armor ? 'rim armoured' : 'rim', d, 'stroke-width': girth + 4 }),
    svg('path',
      { class: 'flesh', d, 'stroke-width': girth, style: `stroke: ${fleshColour(part)}` }),
    part.name.endsWith('head') && svg('path', { class: 'eyes', d: `M${x - 6} ${y - 4}v1m12 0v-1` }),
    part.crippled
      ? svg('path', { class: 'broken', d: `M${x - 4} ${y - 4}l8 8m0 -8l-8 8` })
      : part.health < part['max-health'] && svg('path', { class: 'gash', d: gashes.join('') }))
}

/** @type {(item: string | undefined, side: number) => Element | false} */
function heldShape (item, side) {
  if (!item) return false
  const isShield = /shield|buckler/.test(item)
  const d = isShield
    ? 'M-11 -12h22v12q0 11-11 15q-11-4-11-15z'
    : /bow/.test(item) ? 'M-2 -34q20 34 0 68z' : 'M-2 10L12 -52M-6 -12l17 4'
  const transform = `scale(${side} 1) translate(68 18)`
  return svg('path', { class: isShield ? 'weapon shield' : 'weapon', d, transform },
    svg('title', {}, spaced(item)))
}

/** @type {(frame: Frame, seat: string, fighter: Fighter) => (Element | false)[]} */
function aimsAndGuards (frame, seat, fighter) {
  const placed = (/** @type {string} */ cell) => ({ transform: `translate(${centreOf(cell)})` })
  const threats = fightersIn(frame)
    .filter(({ action }) => action?.aim && `${action.target}` === seat)
  return [
    !!fighter.block && svg('path', {
      class: 'guard', ...placed(fighter.block), d: 'M-20 -22h40v22q0 19-20 26q-20-7-20-26z'
    }),
    ...threats.map(({ action, team }) => svg('path', {
      class: 'aim',
      style: teamStyle(team),
      ...placed(action.aim),
      d: 'M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0M0 -25v14M0 25v-14M-25 0h14M25 0h-14'
    }))
  ]
}

/** @type {(frame: Frame, seat: string, harms: FightEvent[]) => Element} */
function bodyPicture (frame, seat, harms) {
  const fighter = frame.scene.fighters[seat]
  const limbs = limbsOf(Object.values(fighter.parts))
  const lean = centreOf(fighter.dodge ?? 'mid').map(part => part * 0.4)
  const received = frame.events.filter(({ target }) => target === fighter.name)
  const popups = received.map((event, i, all) => {
    const [text, kind] = popupFor(event) ?? []
    if (!text || all.slice(i + 1).some(popupFor)) return false
    const [x, y] = limbs.find(({ part }) => part.name === event.part)?.from ?? [0, -70]
    return svg('text', { class: kind, x: x + lean[0], y: y + lean[1] - 8 }, text)
  })
  const cutsOn = (/** @type {Part} */ { name }) =>
    harms.filter(({ target, part }) => target === fighter.name && part === name).length
  return svg('svg', { class: 'body', viewBox: '-100 -100 200 200', role: 'img' },
    svg('title', {}, `The body of ${fighter.name}`),
    svg('path', {
      class: 'cell', d: 'M-90 -90h180v180h-180zM-30 -90v180M30 -90v180M-90 -30h180M-90 30h180'
    }),
    svg('text', { class: 'side-mark', x: -60, y: -93 }, 'right'),
    svg('text', { class: 'side-mark', x: 60, y: -93 }, 'left'),
    svg('g', { class: 'figure', transform: `translate(${lean})` },
      heldShape(fighter.hand, -1), limbs.map(limb => limbShape(limb, cutsOn(limb.part))),
      heldShape(fighter.offhand, 1)),
    aimsAndGuards(frame, seat, fighter), popups)
}

/** @type {(frame: Frame, fighter: Fighter) => string} */
function doingOf ({ scene }, { dead, action, mount, distance }) {
  if (dead) return 'down'
  const where = mount === undefined
    ? distance && `${distance} distance`
    : `on ${scene.fighters[mount]?.name}`
  const deed = action && `${action.name}${action.aim ? ` at ${action.aim}` : ''}`
  return [deed, where].filter(Boolean).join(' · ')
}

/** @param {Fighter} fighter */
function woundsOf ({ parts }) {
  const share = (/** @type {Part} */ part) => part.health / part['max-health']
  return Object.values(parts).filter(part => share(part) < 1)
    .sort((one, other) => share(one) - share(other))
    .map(part =>
      `${part.name} ${part.crippled ? 'crippled' : `${part.health}/${part['max-health']}`}`)
    .join(', ') || 'no wounds'
}

/** @type {(stage: Element, reel: Reel) => Painter} */
export function bodiesView (stage, { frames }) {
  return byFrame(index => {
    const frame = frames[index]
    const harms = frames.slice(0, index + 1).flatMap(({ events }) => events)
      .filter(({ type, amount }) => type === 'damage' && amount > 0)
    refill(stage, html('div', { class: 'duellists' },
      Object.entries(frame.scene.fighters).map(([seat, fighter]) =>
        html('div',
          { class: `duellist${fighter.dead ? ' dead' : ''}`, style: teamStyle(fighter.team) },
          html('b', {}, fighter.name),
          html('div', { class: 'doing' }, doingOf(frame, fighter)),
          bodyPicture(frame, seat, harms),
          html('div', { class: 'wounds faint' }, woundsOf(fighter))))))
  })
}
