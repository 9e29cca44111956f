// The clock, and the buttons and keys that work it.
/** @import { Frame, Painter, Reel } from './reel.js' */
import { byId, html, refill, within } from './dom.js'
import { ticksPerSecond, timeOf } from './reel.js'

const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 8]

export class Player {
  /** @type {Painter[]} */
  painters = []
  position = 0
  playing = false
  speed = 1
  #request = 0

  /** @param {Reel} reel */
  constructor (reel) {
    this.reel = reel
    this.last = reel.frames.length - 1
  }

  get index () {
    return Math.floor(this.position)
  }

  paint () {
    for (const paint of this.painters) paint(this.position)
  }

  /** @param {number} position */
  seek (position) {
    this.position = within(position, 0, this.last)
    this.paint()
  }

  /** @param {number} index */
  stopAt (index) {
    this.playing = false
    cancelAnimationFrame(this.#request)
    this.seek(index)
  }

  toggle () {
    if (this.playing) return this.stopAt(this.index)
    this.playing = true
    this.seek(this.position === this.last ? 0 : this.position)
    this.#awaitPicture(performance.now())
  }

  /** @param {1 | -1} direction */
  goToHit (direction) {
    const { frames } = this.reel
    let index = this.index + direction
    while (frames[index]?.events.every(event => event.type !== 'damage')) index += direction
    this.stopAt(index)
  }

  /** @param {Frame} frame */
  #secondsFor (frame) {
    if (this.reel.realTime) return 1 / ticksPerSecond
    if (frame.log.length === 0) return 0.15
    return this.reel.rules === 'duel' ? 1 : 0.6
  }

  /** @param {number} since */
  #awaitPicture (since) {
    this.#request = requestAnimationFrame(now => {
      // A tab that was hidden goes on from where it was.
      const seconds = within((now - since) / 1000, 0, 0.25) * this.speed
      const next = this.position + seconds / this.#secondsFor(this.reel.frames[this.index])
      if (next >= this.last) return this.stopAt(this.last)
      this.seek(next)
      this.#awaitPicture(now)
    })
  }
}

/**
 * @param {Player} player
 * @returns {Record<string, (leaps: boolean) => void>}
 */
function keyActions (player) {
  const leap = player.reel.realTime ? ticksPerSecond : 10
  const changeSpeed = (/** @type {number} */ by) => {
    player.speed = speeds[speeds.indexOf(player.speed) + by] ?? player.speed
    player.paint()
  }
  return {
    ' ': () => player.toggle(),
    arrowleft: leaps => player.stopAt(player.index - (leaps ? leap : 1)),
    arrowright: leaps => player.stopAt(player.index + (leaps ? leap : 1)),
    home: () => player.stopAt(0),
    end: () => player.stopAt(player.last),
    n: () => player.goToHit(1),
    p: () => player.goToHit(-1),
    '+': () => changeSpeed(1),
    '=': () => changeSpeed(1),
    '-': () => changeSpeed(-1)
  }
}

/** @param {Player} player */
function bindKeysAndButtons (player) {
  const actions = keyActions(player)
  const buttons = { restart: 'home', back: 'arrowleft', play: ' ', forward: 'arrowright' }
  for (const [id, key] of Object.entries({ ...buttons, 'next-hit': 'n' })) {
    byId(id).addEventListener('click', event => {
      actions[key](event.shiftKey)
      // After a click, Space should play, and not press this button again.
      if (event.detail > 0) byId(id).blur()
    })
  }
  addEventListener('keydown', event => {
    const action = actions[event.key.toLowerCase()]
    const pressesControl = event.key === ' ' && document.activeElement?.matches('button, summary')
    if (!action || pressesControl || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    action(event.shiftKey)
  })
}

/**
 * @param {Player} player
 * @returns {Painter}
 */
export function controlsView (player) {
  const { reel } = player
  const speed = /** @type {HTMLSelectElement} */ (byId('speed'))
  const slider = /** @type {HTMLInputElement} */ (byId('position'))
  refill(speed, speeds.map(value => html('option', { value }, `${value}×`)))
  speed.addEventListener('change', () => { player.speed = Number(speed.value) })
  slider.max = `${player.last}`
  slider.addEventListener('input', () => player.stopAt(slider.valueAsNumber))
  bindKeysAndButtons(player)

  const length = reel.frames[player.last].tick
  return () => {
    const { tick } = reel.frames[player.index]
    const time = timeOf(reel, tick)
    byId('play').classList.toggle('playing', player.playing)
    byId('play').ariaLabel = player.playing ? 'Pause' : 'Play'
    byId('clock').textContent = reel.realTime
      ? `tick ${tick} · ${time} / ${timeOf(reel, length)}`
      : `${time} of ${length + (reel.rules === 'tactics' ? 1 : 0)}`
    slider.value = `${player.index}`
    slider.ariaValueText = time
    if (Number(speed.value) !== player.speed) speed.value = `${player.speed}`
  }
}
