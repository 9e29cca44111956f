// mineflayer, with its faults at 1.21.11 mended on this side, and enough sense to fight.
import mineflayer from 'mineflayer'
import { VERSION } from '../strict/game.js'
import { HOST, openSocket } from './connection.js'
import { Player } from './player.js'

const REACH_BLOCKS = 3
const SWORD_CHARGE_TICKS = 13
const EYE_HEIGHT = 1.62

/** It scales velocity as the old fixed-point format needed, so knockback does not move it. */
function mendKnockback (bot) {
  bot._client.on('entity_velocity', ({ entityId, velocity }) => {
    bot.entities[entityId].velocity.update(velocity)
  })
}

/** It numbers its actions as older versions did, so a sprint is sent as a horse's jump. */
function mendSprint (bot) {
  const supportFeature = bot.supportFeature
  bot.supportFeature = feature =>
    feature === 'entityActionUsesStringMapper' || supportFeature(feature)
}

/** It stores movement speed under one name, and its physics looks under another. */
function mendSpeed (bot) {
  bot.on('entityAttributes', ({ attributes }) => {
    attributes[bot.physics.movementSpeedAttribute] = attributes['generic.movement_speed']
  })
}

function createBot (port, username) {
  const bot = mineflayer.createBot({
    username,
    host: HOST,
    port,
    version: VERSION,
    auth: 'offline',
    logErrors: false,
    connect: client => client.setSocket(openSocket(port))
  })
  // Plugins load after mineflayer's own, so these have the last word.
  bot.loadPlugins([mendKnockback, mendSprint, mendSpeed])
  bot.on('error', () => {}) // the connection reports the same errors
  return bot
}

export class Fighter extends Player {
  #isFighting = false
  #ticksSinceSwing = 0

  constructor (port, { name }) {
    const bot = createBot(port, name)
    super(port, {}, bot._client)
    this.mineflayer = bot
    bot.on('physicsTick', () => this.#tick())
  }

  get position () {
    return this.mineflayer.entity.position
  }

  ready () {
    const bot = this.mineflayer
    return this.until('mineflayer to spawn', () =>
      bot.health > 0 && bot.entity.onGround && !this.checker.debt())
  }

  /** Sprints at the bot, and swings whenever the sword is charged and in reach. */
  startFighting () {
    this.#isFighting = true
  }

  stopFighting () {
    this.#isFighting = false
    this.mineflayer.clearControlStates()
  }

  #tick () {
    const bot = this.mineflayer
    const target = bot.entities[this.bot?.id]
    this.#ticksSinceSwing++
    if (!this.#isFighting || !target) return

    const distance = target.position.distanceTo(this.position)
    for (const key of ['forward', 'sprint']) bot.setControlState(key, distance > REACH_BLOCKS - 1)
    bot.lookAt(target.position.offset(0, EYE_HEIGHT, 0), true)
    if (distance > REACH_BLOCKS || this.#ticksSinceSwing < SWORD_CHARGE_TICKS) return
    bot.attack(target)
    this.#ticksSinceSwing = 0
  }
}
