// mineflayer, with its faults at 1.21.11 mended on this side, and enough sense to fight.
import mineflayer from 'mineflayer'
import nbt from 'prismarine-nbt'
import { game, VERSION } from '../strict/game.js'
import { plainText } from '../strict/rules/text.js'
import { HOST, openSocket } from './connection.js'
import { BOT_NAME, Player } from './player.js'

const REACH_BLOCKS = 3
const SWORD_CHARGE_TICKS = 13
const TICK_MS = 50
const EYE_HEIGHT = 1.62

/** mineflayer's pitch is in radians, and positive upward. */
export const STRAIGHT_DOWN = -Math.PI / 2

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

/** Its physics knows movement speed, and the boost of a sprint, by their old names. */
function mendSpeed (bot) {
  bot.physics.sprintingUUID = 'minecraft:sprinting'
  bot.on('entityAttributes', ({ attributes }) => {
    attributes[bot.physics.movementSpeedAttribute] = attributes['generic.movement_speed']
  })
}

/** It falls, even when it is told that it flies. */
function mendFlight (bot) {
  const FLYING = 2
  const { gravity } = bot.physics
  bot._client.on('abilities', ({ flags }) => { bot.physics.gravity = flags & FLYING ? 0 : gravity })
}

function wordsOn ({ components }) {
  const texts = components.filter(({ type }) => type === 'custom_name' || type === 'lore')
  return texts.flatMap(({ data }) => data).map(text => plainText(nbt.simplify(text))).join('\n')
}

function createBot (port, username, options) {
  const bot = mineflayer.createBot({
    username,
    host: HOST,
    port,
    version: VERSION,
    auth: 'offline',
    logErrors: false,
    connect: client => client.setSocket(openSocket(port)),
    ...options
  })
  // Plugins load after mineflayer's own, so these have the last word.
  bot.loadPlugins([mendKnockback, mendSprint, mendSpeed, mendFlight])
  bot.on('error', () => {}) // the connection reports the same errors
  return bot
}

export class Fighter extends Player {
  #rival = null
  #ticks = 0
  #nextSwingTick = 0

  /** `login` is more of mineflayer's options, for a login that is not offline. */
  constructor (port, { name, viewDistance = 12, login }) {
    const bot = createBot(port, name,
      { viewDistance, clientSettings: { viewDistance }, ...login })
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

  count (item) {
    return this.mineflayer.inventory.count(game.itemsByName[item].id)
  }

  nearest (kind) {
    return this.mineflayer.nearestEntity(({ name }) => name === kind)
  }

  untilBlock (at, name) {
    return this.until(`${name} at ${at}`, () => this.mineflayer.blockAt(at).name === name)
  }

  /** For the server too: after a stall, mineflayer runs the ticks that it owes all at once. */
  ticksPass (count) {
    const end = this.#ticks + count
    const endMs = performance.now() + count * TICK_MS
    return this.until(`${count} ticks to pass`, () =>
      this.#ticks >= end && performance.now() >= endMs)
  }

  async hold (item) {
    await this.until(`${item} to be in the inventory`, () => this.count(item) > 0)
    await this.mineflayer.equip(game.itemsByName[item].id, 'hand')
  }

  /** Uses an item in the air, without turning to either side. */
  async use (item, pitch = 0) {
    await this.hold(item)
    await this.mineflayer.look(this.mineflayer.entity.yaw, pitch, true)
    this.mineflayer.activateItem()
  }

  /** Uses an item on the top of a block. */
  async clickBlock (item, at) {
    await this.hold(item)
    await this.mineflayer.activateBlock(this.mineflayer.blockAt(at))
  }

  /** Right-clicks with the item of the hotbar that has this name. */
  async rightClick (item) {
    const bot = this.mineflayer
    const { slot } = await this.until(`${item} to be in the hotbar`, () =>
      bot.inventory.items().find(({ name }) => name === item))
    bot.setQuickBarSlot(slot - bot.inventory.hotbarStart)
    bot.activateItem()
  }

  /** Resolves with the first item of the open menu whose name and lore match. */
  button (pattern) {
    return this.until(`a button like ${pattern}`, () =>
      this.mineflayer.currentWindow?.slots.find(item => item && pattern.test(wordsOn(item))))
  }

  /** Clicks each in turn, and waits for the server's answer to it. */
  async click (...patterns) {
    for (const pattern of patterns) {
      const { slot } = await this.button(pattern)
      const inbox = this.listen()
      await this.mineflayer.clickWindow(slot, 0, 0)
      await inbox.first('window_items')
    }
  }

  /** Sprints at a rival, and swings whenever the sword is charged and in reach. */
  startFighting (rival = BOT_NAME) {
    this.#rival = rival
  }

  stopFighting () {
    this.#rival = null
    this.mineflayer.clearControlStates()
  }

  #tick () {
    const bot = this.mineflayer
    const target = this.#rival && bot.entities[this.view.playerNamed(this.#rival)?.id]
    this.#ticks++
    if (!target) return

    const distance = target.position.distanceTo(this.position)
    for (const key of ['forward', 'sprint']) bot.setControlState(key, distance > REACH_BLOCKS - 1)
    bot.lookAt(target.position.offset(0, EYE_HEIGHT, 0), true)
    if (distance > REACH_BLOCKS || this.#ticks < this.#nextSwingTick) return
    bot.attack(target)
    this.#nextSwingTick = this.#ticks + SWORD_CHARGE_TICKS
  }
}
