// The stage for tactics: the board, with a token for each unit.
/** @import { FightEvent, Fighter, Frame, Painter, Reel } from './reel.js' */
import { refill, spaced, svg, teamStyle, within } from './dom.js'
import { byFrame, fighterNamed, fightersIn, titleOf } from './reel.js'

const tileSide = 40

const motifs = {
  waves: 'M7 15q4-5 8 0t8 0t8 0M9 27q4-5 8 0t8 0t8 0',
  bricks: 'M3 14h34M3 26h34M14 4v10M27 14v12M14 26v10',
  cracks: 'M10 29l5-15 8-4 8 9-2 10zM15 14l6 8 10-3',
  flame: 'M20 7q11 13 8 20-8 10-16 0-2-6 4-11 3 4 4-9',
  blades: 'M11 31l-2-13M17 31V11M23 31l2-16M29 31l4-10',
  star: 'M20 7v26M7 20h26M11 11l18 18M29 11L11 29',
  flag: 'M14 33V8h15l-4 6 4 6H14',
  ring: 'M12 20a8 8 0 1 0 16 0a8 8 0 1 0-16 0'
}

/**
 * The first that fits a tile's name gives its colour and its motif.
 * @type {[RegExp, string, string][]}
 */
const tileLooks = [
  [/deep_water/, '#24508f', motifs.waves], [/water/, '#4f93d8', motifs.waves],
  [/lava/, '#e2571b', motifs.waves], [/fire|blasting/, '#ee8a26', motifs.flame],
  [/wall|scaffolding/, '#565c68', motifs.bricks],
  [/obstacle|debris|grave/, '#8c8579', motifs.cracks], [/void/, '#101016', ''],
  [/grass/, '#6da457', motifs.blades], [/brambles/, '#55622f', motifs.star],
  [/snow/, '#a9cfe4', motifs.star], [/web/, '#a3a7ad', motifs.star],
  [/banner/, '#b0453f', motifs.flag], [/./, '#cfa233', motifs.ring]
]

/** @type {(at: number[], kind: string, inset?: number) => Element} */
function tileSquare ([x, y], kind, inset = 0) {
  const side = tileSide - 2 * inset
  const corner = { x: x * tileSide + inset, y: y * tileSide + inset }
  return svg('rect', { class: kind, ...corner, width: side, height: side, rx: 3 * inset })
}

/** @param {number[]} size */
function floorOf ([width, height]) {
  const upTo = (/** @type {number} */ count) => [...Array(within(count, 0, 64)).keys()]
  return svg('g', {},
    upTo(height).flatMap(y => upTo(width).map(x =>
      tileSquare([x, y], (x + y) % 2 ? 'floor odd' : 'floor'))),
    upTo(width).map(x => svg('text', { class: 'ruler', x: (x + 0.5) * tileSide, y: -5 }, `${x}`)),
    upTo(height).map(y => svg('text', { class: 'ruler', x: -9, y: y * tileSide + 24 }, `${y}`)))
}

/** @param {[string, string]} tile its place and its name */
function terrainTile ([place, name]) {
  const [x, y] = place.split(',').map(part => Number(part) * tileSide)
  const [, fill, motif] = tileLooks.find(([pattern]) => pattern.test(name)) ?? tileLooks[0]
  return svg('g', { class: 'terrain', transform: `translate(${x} ${y})` },
    svg('title', {}, spaced(name)),
    svg('rect', { x: 1, y: 1, width: tileSide - 2, height: tileSide - 2, rx: 4, fill }),
    svg('path', { class: 'motif', d: motif }))
}

/**
 * "Cave Spider 2" is CS2, and "Zombie" is Zo.
 * @param {Fighter} unit
 */
function initialsOf (unit) {
  if (!unit.kind) return '★'
  const [, name = '', number = ''] = titleOf(unit).match(/^(.*?)[ #]*(\d*)$/) ?? []
  const words = name.split(' ').map(word => [...word])
  const letters = words.length > 1 ? words.map(([first]) => first) : words[0]
  return letters.slice(0, number ? 3 - Math.min(2, number.length) : 2).join('') + number
}

/** @type {(token: Element, unit: Fighter) => void} */
function dressToken (token, unit) {
  const side = unit.size * tileSide
  const effects = Object.keys(unit.effects ?? {}).map(spaced)
  const bar = { x: 6, y: side - 7, height: 4.5, rx: 2 }
  const initials = initialsOf(unit)
  const fontSize = (initials === '★' ? 19 : 12) * unit.size
  token.setAttribute('class', `token${unit.dead ? ' dead' : ''}${unit.boss ? ' boss' : ''}`)
  token.setAttribute('style', `${teamStyle(unit.team)}; ` +
    `transform: translate(${unit.at[0] * tileSide}px, ${unit.at[1] * tileSide}px)`)
  refill(token, svg('title', {}, [titleOf(unit), `${unit.health} health`, ...effects].join(', ')),
    svg('circle', { class: 'disc', cx: side / 2, cy: side / 2 - 2, r: side / 2 - 4.5 }),
    svg('text', {
      class: 'initials', x: side / 2, y: side / 2 - 2 + fontSize * 0.35, 'font-size': fontSize
    }, initials),
    svg('rect', { class: 'drained', ...bar, width: side - 12 }),
    svg('rect', {
      class: 'left', ...bar, width: (side - 12) * within(unit.health / unit['max-health'], 0, 1)
    }),
    effects.length > 0 && svg('circle', { class: 'afflicted', cx: side - 8, cy: 7, r: 4.5 }))
}

/** @param {FightEvent} event */
function blowArrow ({ from, to }) {
  const [x, y] = to.map((/** @type {number} */ part) => (part + 0.5) * tileSide)
  const [across, down] = [to[0] - from[0], to[1] - from[1]]
  const length = Math.hypot(across, down) * tileSide
  const turn = `translate(${x} ${y}) rotate(${Math.atan2(down, across) * 180 / Math.PI})`
  return length > 0 &&
    svg('path', { class: 'blow', transform: turn, d: `M${12 - length} 0H-10m-6 -5l6 5l-6 5` })
}

/**
 * What rises from the one whom an event befalls, and its class.
 * @type {(event: FightEvent) => string[] | undefined}
 */
export function popupFor ({ type, amount, critical }) {
  if (type === 'damage') return [`−${amount}${critical ? '!' : ''}`, 'popup bad']
  if (type === 'heal') return [`+${amount}`, 'popup good']
  if (['dodge', 'block', 'miss'].includes(type)) return [type, 'popup faint']
}

/** @type {(frame: Frame, event: FightEvent) => Element | false} */
function boardMark (frame, event) {
  if (event.type === 'attack') return blowArrow(event)
  const unit = fighterNamed(frame, event.target)
  const [text, kind] = popupFor(event) ?? []
  if (!unit || !text) return false
  const at = { x: (unit.at[0] + unit.size) * tileSide - 3, y: unit.at[1] * tileSide + 12 }
  return svg('text', { class: kind, ...at }, text)
}

/** @type {(stage: Element, reel: Reel) => Painter} */
export function boardView (stage, { frames, cast }) {
  const size = frames[0].scene.size ?? [0, 0]
  const [terrain, marks, blows] = [svg('g'), svg('g'), svg('g')]
  const tokens = new Map(cast.map(({ name }) => [name, svg('g')]))
  const viewBox = `-18 -18 ${size[0] * tileSide + 20} ${size[1] * tileSide + 20}`
  refill(stage, svg('svg', { class: 'board', viewBox, role: 'img', 'aria-label': 'The board' },
    floorOf(size), terrain, marks, [...tokens.values()], blows))
  return byFrame(index => {
    const frame = frames[index]
    const { tiles = {}, danger = [], struck = [] } = frame.scene
    refill(terrain, Object.entries(tiles).map(terrainTile))
    refill(marks, danger.map((/** @type {number[]} */ at) => tileSquare(at, 'danger', 2)),
      struck.map((/** @type {number[]} */ at) => tileSquare(at, 'struck', 1)))
    const units = new Map(fightersIn(frame).map(unit => [unit.name, unit]))
    for (const [name, token] of tokens) {
      const unit = units.get(name)
      if (unit) dressToken(token, unit)
      else refill(token)
    }
    refill(blows, frame.events.map(event => boardMark(frame, event)))
  })
}
