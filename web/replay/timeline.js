// Hits, techniques, the coach's notes and health, on one axis that can be dragged along.
/** @import { FightEvent, Painter, Reel } from './reel.js' */
/** @import { Player } from './player.js' */
import { byId, refill, rounded, shortened, svg, teamStyle, within } from './dom.js'
import { fighterNamed, ticksPerSecond, timeOf, titleOf } from './reel.js'

const laneHeight = 24
const noteLaneHeight = 15
const laneGap = 3
const healthHeight = 76
const mostLanes = 4
const markRoom = 80

/** @typedef {{ title: string, team: number, names: Set<string> }} Lane */
/** @typedef {{ left: number, width: number, x: (frame: number) => number }} Axis */

/**
 * One for each fighter, or in a crowd for each team.
 * @param {Reel} reel
 * @returns {Lane[]}
 */
function lanesOf ({ cast }) {
  const groups = cast.length <= mostLanes
    ? cast.map(fighter => [fighter])
    : [...new Set(cast.map(({ team }) => team))].map(team => cast.filter(one => one.team === team))
  return groups.map(([first, ...rest]) => ({
    title: rest.length > 0 ? `${shortened(titleOf(first), 7)} +${rest.length}` : titleOf(first),
    team: first.team,
    names: new Set([first, ...rest].map(({ name }) => name))
  }))
}

/**
 * What a turn-based fighter does that is more than a plain blow counts as a technique.
 * @param {FightEvent} event
 * @returns {string | undefined}
 */
function techniqueIn (event) {
  const named = ['technique', 'ability', 'combo', 'wind-up'].includes(event.type) && event.name
  return named || (event.type === 'stance' ? event.action : undefined)
}

/** @type {(event: FightEvent, lane: Lane, x: number, hardest: number) => Element | undefined} */
function markFor (event, lane, x, hardest) {
  if (event.type === 'death' && lane.names.has(event.target)) {
    return svg('path', { class: 'death', d: `M${x - 4} 8l8 8m0 -8l-8 8` },
      svg('title', {}, `${event.target} dies`))
  }
  if (!lane.names.has(event.source)) return
  if (event.type === 'damage' && event.source !== event.target) {
    const height = 4 + (laneHeight - 12) * event.amount / hardest
    const bar = { x: x - 1.5, y: laneHeight - height, width: 3, height }
    return svg('rect', { class: event.critical ? 'hit critical' : 'hit', ...bar },
      svg('title', {}, `${event.source} hits ${event.target} for ${rounded(event.amount)}`))
  }
  const technique = techniqueIn(event)
  if (!technique) return
  return svg('circle', { class: 'technique', cx: x, cy: 4.5, r: 2.3 }, svg('title', {}, technique))
}

/** @type {(axis: Axis, title: string, height: number) => Element[]} */
function laneGround ({ left, width }, title, height) {
  return [
    svg('rect', { class: 'lane', x: left - 3, width: width + 6, height, rx: 3 }),
    svg('text', { class: 'name', x: 0, y: height / 2 + 4 }, shortened(title, 11))
  ]
}

/** @type {(reel: Reel, axis: Axis) => Element[]} */
function fighterLanes (reel, axis) {
  const hardest = reel.frames.flatMap(({ events }) => events)
    .reduce((most, { type, amount }) => type === 'damage' ? Math.max(most, amount) : most, 1)
  return lanesOf(reel).map((lane, row) =>
    svg('g', { style: teamStyle(lane.team), transform: shifted(row * (laneHeight + laneGap)) },
      laneGround(axis, lane.title, laneHeight),
      reel.frames.flatMap(({ events }, index) =>
        events.map(event => markFor(event, lane, axis.x(index), hardest)))))
}

/** @param {number} y */
function shifted (y) {
  return `translate(0 ${y})`
}

/** @type {(reel: Reel, axis: Axis, top: number) => Element} */
function noteLane (reel, axis, top) {
  return svg('g', { class: 'faint', transform: shifted(top) },
    laneGround(axis, 'coach', noteLaneHeight),
    reel.notes.map(({ frame, fighter, text, good }) =>
      svg('path', { class: `note ${good ? 'good' : 'bad'}`, d: `M${axis.x(frame)} 2l5 11h-10z` },
        svg('title', {}, `${fighter}: ${text}`))))
}

/** @type {(reel: Reel, axis: Axis, name: string) => string} */
function healthPath (reel, axis, name) {
  let path = ''
  /** @type {number | undefined} */
  let level
  reel.frames.forEach((frame, index) => {
    const fighter = fighterNamed(frame, name)
    const y = fighter && healthHeight * (1 - within(fighter.health / fighter['max-health'], 0, 1))
    const x = axis.x(index).toFixed(1)
    if (level !== undefined && (y !== level || index === reel.frames.length - 1)) path += `H${x}`
    if (y !== undefined && y !== level) path += `${level === undefined ? `M${x} ` : 'V'}${y}`
    level = y
  })
  return path
}

/**
 * Round times, each at its first frame, and far enough apart to be read.
 * @type {(reel: Reel, axis: Axis) => { x: number, text: string }[]}
 */
function timeMarks (reel, axis) {
  const unit = reel.realTime ? ticksPerSecond : 1
  const span = (reel.frames.at(-1)?.tick ?? 0) / unit * markRoom / axis.width
  const steps = reel.realTime
    ? [1, 2, 5, 10, 15, 30, 60, 120, 300]
    : [1, 2, 5, 10, 20, 50, 100, 200, 500]
  const step = unit * (steps.find(size => size >= span) ?? 600 * Math.ceil(span / 600))
  /** @type {{ x: number, text: string }[]} */
  const marks = []
  const first = reel.rules === 'tactics' ? 1 : 0 // rounds are counted from 1
  let due = 0
  reel.frames.forEach(({ tick }, index) => {
    if (tick < due) return
    const [x, round] = [axis.x(index), tick - (tick + first) % step]
    due = round + step
    const isCrowded = x - (marks.at(-1)?.x ?? -Infinity) < 0.7 * markRoom
    if (isCrowded || x > axis.left + axis.width - 30) return
    marks.push({ x, text: timeOf(reel, Math.max(round, 0)).replace(/\.\d+$/, '') })
  })
  return marks
}

/** @type {(reel: Reel, axis: Axis, top: number) => Element} */
function healthChart (reel, axis, top) {
  const { left, width } = axis
  const rule = (/** @type {number} */ y) =>
    svg('path', { class: 'grid', d: `M${left} ${y}h${width}` })
  const level = (/** @type {number} */ y, /** @type {string} */ text) =>
    svg('text', { x: left - 7, y, 'text-anchor': 'end' }, text)
  return svg('g', { transform: shifted(top) },
    [0, healthHeight / 2, healthHeight].map(rule),
    level(8, 'full'), level(healthHeight, '0'),
    svg('text', { class: 'name faint', y: healthHeight / 2 + 4 }, 'health'),
    timeMarks(reel, axis).flatMap(({ x, text }) => [
      svg('path', { class: 'grid', d: `M${x} 0V${healthHeight + 4}` }),
      svg('text', { x, y: healthHeight + 16, 'text-anchor': 'middle' }, text)
    ]),
    reel.cast.map(fighter => svg('path', {
      class: 'curve', style: teamStyle(fighter.team), d: healthPath(reel, axis, fighter.name)
    }, svg('title', {}, titleOf(fighter)))).reverse())
}

/**
 * Returns what moves the cursor.
 * @type {(chart: Element, reel: Reel, axis: Axis) => Painter}
 */
function drawTimeline (chart, reel, axis) {
  const lanes = fighterLanes(reel, axis)
  const notesTop = lanes.length * (laneHeight + laneGap)
  const healthTop = notesTop + (reel.notes.length > 0 ? noteLaneHeight + laneGap : 0) + 6
  const height = healthTop + healthHeight
  const unseen = svg('rect', { class: 'unseen', height: height + 2 })
  const cursor = svg('path', { class: 'cursor' })
  chart.setAttribute('height', `${height + 19}`)
  refill(chart, lanes, reel.notes.length > 0 && noteLane(reel, axis, notesTop),
    healthChart(reel, axis, healthTop), unseen, cursor)
  return position => {
    const x = axis.x(position)
    cursor.setAttribute('d', `M${x} -2V${height + 3}`)
    unseen.setAttribute('x', `${x + 2}`)
    unseen.setAttribute('width', `${Math.max(0, axis.left + axis.width + 2 - x)}`)
  }
}

/**
 * @param {Player} player
 * @returns {Painter}
 */
export function timelineView (player) {
  const chart = /** @type {SVGSVGElement} */ (byId('timeline').firstElementChild)
  const left = 76
  let width = 0
  /** @type {Painter} */
  let moveCursor = () => {}
  const scrub = (/** @type {PointerEvent} */ event) => {
    const share = (event.clientX - chart.getBoundingClientRect().left - left) / width
    player.seek(Math.round(share * player.last))
  }
  chart.addEventListener('pointerdown', event => {
    chart.setPointerCapture(event.pointerId)
    scrub(event)
  })
  chart.addEventListener('pointermove', event => {
    if (chart.hasPointerCapture(event.pointerId)) scrub(event)
  })
  byId('legend').textContent = 'Bars are hits dealt, taller for harder. Rings are techniques' +
    `${player.reel.notes.length > 0 ? ', and triangles the coach’s notes' : ''}.`
  return position => {
    const room = Math.max(1, byId('timeline').clientWidth - left - 4)
    if (room !== width) {
      width = room
      const x = (/** @type {number} */ frame) => left + width * frame / Math.max(player.last, 1)
      moveCursor = drawTimeline(chart, player.reel, { left, width, x })
    }
    moveCursor(position)
  }
}
