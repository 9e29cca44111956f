// The words around the stage: the heading, the fighters, the log, the caption and the coach.
/** @import { Fighter, LogLine, Note, Painter, Reel } from './reel.js' */
/** @import { Player } from './player.js' */
import { byId, html, refill, rounded, spaced, teamStyle, within } from './dom.js'
import { byFrame, fightersIn, ticksPerSecond, timeOf, titleOf } from './reel.js'

/** @param {Reel} reel */
function outcomeOf (reel) {
  const { end, frames } = reel
  const time = timeOf(reel, frames[frames.length - 1].tick)
  const when = `${reel.rules === 'tactics' ? 'in' : 'at'} ${time}`
  if (!end) return `The recording is cut short ${when}.`
  if (!end.decided) return `Left unfinished ${when}.`
  return end.winner ? `${end.winner} wins ${when}.` : `No winner ${when}.`
}

/** @param {Reel} reel */
export function showHeading (reel) {
  const teams = [...new Set(reel.cast.map(({ team }) => team))]
  const sides = teams.slice(0, 3).map(team => {
    const [first, ...rest] = reel.cast.filter(fighter => fighter.team === team).map(titleOf)
    const others = rest.length > 1 ? [`${rest.length} more`] : rest
    return html('span', { style: teamStyle(team) }, [first, ...others].join(' and '))
  })
  if (teams.length > 3) sides.push(html('span', {}, `${teams.length - 3} more`))
  refill(byId('title'),
    sides.flatMap((side, i) => i > 0 ? [html('span', { class: 'faint' }, ' vs '), side] : side))
  byId('about').textContent = `Fray replay · ${reel.rules} · seed ${reel.seed}`
  byId('outcome').textContent = outcomeOf(reel)
  document.title = `${byId('title').textContent} · Fray replay`
}

/** @type {(share: number, kind?: string) => Element} */
function meterPart (share, kind = '') {
  return html('div', { class: kind, style: `width: ${100 * within(share, 0, 1)}%` })
}

/** @param {Fighter} fighter */
function detailsOf (fighter) {
  const held = [fighter.hand, fighter.offhand].filter(Boolean).join(' and ')
  const effects = Object.entries(fighter.effects ?? {})
    .map(([name, level]) => level > 1 ? `${name} ${level}` : name)
  const stamina = fighter.stamina !== undefined && `stamina ${fighter.stamina}`
  return spaced([held, stamina, ...effects, fighter.burning && 'burning']
    .filter(Boolean).join(' · '))
}

/** @type {(reel: Reel, fighter: Fighter) => Element} */
function fighterRow (reel, fighter) {
  const { health, absorption = 0, 'max-health': most } = fighter
  const whole = Math.max(most, health + absorption)
  const readiness = reel.realTime
    ? (fighter.charge ?? 0) / 100
    : fighter.stamina / fighter['max-stamina']
  const details = detailsOf(fighter)
  return html('div',
    { class: `fighter${fighter.dead ? ' dead' : ''}`, style: teamStyle(fighter.team) },
    html('div', { class: 'heading' }, html('b', {}, titleOf(fighter)),
      html('span', { class: 'health' },
        `${rounded(health)}${absorption ? ` + ${rounded(absorption)}` : ''} / ${rounded(most)}`)),
    html('div', { class: 'meter' },
      meterPart(health / whole), meterPart(absorption / whole, 'absorption')),
    readiness >= 0 && html('div', {
      class: 'meter thin', title: reel.realTime ? 'Attack charge' : 'Stamina'
    }, meterPart(readiness)),
    (details !== '' || reel.cast.length <= 4) && html('div', { class: 'faint' }, details))
}

/**
 * @param {Reel} reel
 * @returns {Painter}
 */
export function rosterView (reel) {
  return byFrame(index =>
    refill(byId('roster'), fightersIn(reel.frames[index]).map(one => fighterRow(reel, one))))
}

/** @typedef {{ frame: number, line: LogLine, note?: Note }} Entry */

/** @param {LogLine} line */
function plainText (line) {
  return line.map(piece => typeof piece === 'string' ? piece : piece[1]).join('')
}

/**
 * A duel's sentences were wrapped for a terminal, and are joined up again.
 * @param {Reel} reel
 * @returns {Entry[]}
 */
function entriesOf (reel) {
  /** @type {Entry[]} */
  const entries = []
  reel.frames.forEach(({ log }, frame) => {
    for (const line of log.filter(pieces => plainText(pieces).trim())) {
      const before = entries.at(-1)
      const runsOn = reel.rules === 'duel' && before?.frame === frame &&
        (/^ {6}\S/.test(plainText(line)) || !/[.!]$/.test(plainText(before.line)))
      if (runsOn) before.line = [...before.line, ' ', ...line]
      else entries.push({ frame, line })
    }
  })
  const notes = reel.notes.map(note =>
    ({ frame: note.frame, line: [`Coach, to ${note.fighter}: ${note.text}`], note }))
  return entries.concat(notes).sort((one, other) => one.frame - other.frame)
}

/** @type {(tag: string, entry: Entry) => HTMLElement} */
function entryElement (tag, { line, note }) {
  return html(tag, { class: note ? `note ${note.good ? 'good' : 'bad'}` : '' }, line.map(piece =>
    typeof piece === 'string' ? piece : html('span', { class: `ink-${piece[0]}` }, piece[1])))
}

/**
 * The coach's latest note stays up for a while. Otherwise it is the latest line that is no aside.
 * @type {(reel: Reel, told: Entry[], index: number) => Entry | undefined}
 */
function captionAmong (reel, told, index) {
  const latest = [...told].reverse()
  const isAside = (/** @type {Entry} */ { line }) =>
    reel.realTime &&
    line.every(piece => typeof piece === 'string' ? !piece.trim() : piece[0] === 'dim')
  return latest.find(({ note, frame }) => note && index - frame < 2 * ticksPerSecond) ??
    latest.find(entry => !entry.note && !isAside(entry))
}

/**
 * @param {Player} player
 * @returns {Painter}
 */
export function logView (player) {
  const log = byId('log')
  const entries = entriesOf(player.reel)
  const rows = entries.map(entry => {
    const row = entryElement('li', entry)
    row.classList.add('unseen')
    row.addEventListener('click', () => player.stopAt(entry.frame))
    return row
  })
  refill(log, rows)
  let told = 0
  return byFrame(index => {
    const before = told
    while (entries[told]?.frame <= index) rows[told++].classList.remove('unseen')
    while (entries[told - 1]?.frame > index) rows[--told].classList.add('unseen')
    const caption = captionAmong(player.reel, entries.slice(Math.max(0, told - 50), told), index)
    refill(byId('caption'), caption && entryElement('span', caption))
    if (told === before) return
    for (const row of log.querySelectorAll('.now')) row.classList.remove('now')
    for (let i = told - 1; i >= 0 && entries[i].frame === entries[told - 1].frame; i--) {
      rows[i].classList.add('now')
    }
    log.scrollTop = (rows[told - 1]?.offsetTop ?? 0) - log.clientHeight * 0.6
  })
}

/** @param {Reel} reel */
export function showCoach ({ reports, cast }) {
  /** @type {(row: string[]) => Element} */
  const figureRow = ([label, value]) =>
    html('tr', {}, html('th', {}, label), html('td', { class: 'number' }, value))
  const sections = reports.map(({ fighter, habits, table }) => html('div', {},
    html('h3', { style: teamStyle(cast.find(({ name }) => name === fighter)?.team ?? 0) }, fighter),
    habits.length > 0
      ? html('ul', {}, habits.map((/** @type {Note} */ { text }) => html('li', {}, text)))
      : html('p', { class: 'faint' }, 'No costly habit stood out.'),
    html('details', {}, html('summary', {}, 'Figures'),
      html('table', {}, html('tbody', {}, table.map(figureRow))))))
  byId('coach').hidden = reports.length === 0
  refill(byId('coach'), html('h2', { class: 'eyebrow' }, 'The coach'),
    html('div', { class: 'columns', style: '--column: 16rem' }, sections))
}
