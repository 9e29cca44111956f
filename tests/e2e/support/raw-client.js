// A client that sends what Mojang's does, in its order, where mineflayer cuts corners.
import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { CORE_PACK } from '../strict/game.js'
import { Body } from './body.js'
import { sized } from './bytes.js'
import { INTENT } from './connection.js'
import { Player } from './player.js'

export const HAND = { main: 0, off: 1 }
export const CLICK = { pickUp: 0, quickMove: 1, swap: 2, clone: 3, drop: 4, drag: 5, gather: 6 }

const TICK_MS = 50
const POSITION_REMINDER_TICKS = 20
const TOP_FACE = 1
const MOUSE = { use: 0, attack: 1, useAt: 2 }

const MIDDLE_OF_TOP = { direction: TOP_FACE, cursorX: 0.5, cursorY: 1, cursorZ: 0.5 }
const BRAND = { channel: 'minecraft:brand', data: sized(Buffer.from('vanilla')) }
const SETTINGS = {
  locale: 'en_us',
  chatFlags: 0,
  chatColors: true,
  skinParts: 0x7f,
  mainHand: 1,
  enableTextFiltering: false,
  enableServerListing: true,
  particleStatus: 'all'
}

export class RawClient extends Player {
  body = new Body(this.view)
  ticks = 0
  /** Called in each tick before moving, which is when the game handles keys and clicks. */
  onTick = () => {}

  #sequence = 0
  #loading = {}
  #reported = {}

  /**
   * `stopAt` names a packet that is left unanswered, to hold the join at that step.
   * `forward` answers a request for a proxy's word, which the game itself does not understand.
   */
  constructor (port, { name, intent = INTENT.login, stopAt, forward, viewDistance = 12 }) {
    super(port)
    const replies = { ...this.#joinReplies(forward, viewDistance), ...this.#playReplies() }
    this.client.on('packet', (data, packet) => {
      if (packet.name === stopAt) this.resume = () => replies[stopAt](data)
      else replies[packet.name]?.(data)
    })
    const timer = setInterval(() => this.#tick(), TICK_MS)
    this.client.socket.on('close', () => clearInterval(timer))

    this.handshake(intent)
    this.send('login_start', { username: name, playerUUID: randomUUID() })
  }

  #joinReplies (forward, viewDistance) {
    return {
      login_plugin_request: request => this.send('login_plugin_response', {
        messageId: request.messageId, data: forward?.(request)
      }),
      success: () => {
        this.send('login_acknowledged')
        this.client.state = 'configuration'
        this.send('custom_payload', BRAND)
        this.send('settings', { ...SETTINGS, viewDistance })
      },
      start_configuration: () => {
        this.send('configuration_acknowledged')
        this.client.state = 'configuration'
      },
      select_known_packs: ({ packs }) => {
        const known = packs.filter(pack => isDeepStrictEqual(pack, CORE_PACK))
        this.send('select_known_packs', { packs: known })
      },
      finish_configuration: () => {
        this.send('finish_configuration')
        this.client.state = 'play'
      }
    }
  }

  #playReplies () {
    const startLoading = () => {
      this.#loading = {}
      this.#reported = {}
    }
    return {
      login: startLoading,
      respawn: startLoading,
      game_state_change: ({ reason }) => {
        this.#loading.hasBegun ||= reason === 'level_chunks_load_start'
      },
      position: teleport => {
        this.body.teleport(teleport)
        this.#loading.isPlaced = true
        this.send('teleport_confirm', { teleportId: teleport.teleportId })
        this.#sendMove('position_look')
      },
      entity_velocity: ({ entityId, velocity }) => {
        if (entityId === this.id) this.body.velocity.update(velocity)
      },
      chunk_batch_finished: () => this.send('chunk_batch_received', { chunksPerTick: 25 }),
      keep_alive: ({ keepAliveId }) => this.send('keep_alive', { keepAliveId })
    }
  }

  #tick () {
    if (this.client.state !== 'play' || !this.view.self) return
    this.#finishLoading()
    if (this.#loading.isDone && this.view.health !== 0) {
      this.onTick()
      this.body.step()
      this.#reportKeys()
      this.#reportMove()
    }
    this.send('tick_end')
    this.ticks++
  }

  #finishLoading () {
    const { hasBegun, isPlaced, isDone } = this.#loading
    if (isDone || !hasBegun || !isPlaced || !this.view.blockAt(this.body.position)) return
    this.send('player_loaded')
    this.#loading.isDone = true
  }

  #hasChanged (what, value) {
    const hasChanged = !isDeepStrictEqual(this.#reported[what], value)
    this.#reported[what] = value
    return hasChanged
  }

  #reportKeys () {
    const { back, sneak, ...others } = this.body.keys
    const inputs = { ...others, backward: back, shift: sneak }
    if (this.#hasChanged('inputs', inputs)) this.send('player_input', { inputs })

    this.#reported.isSprinting ??= false
    const isSprinting = inputs.sprint && inputs.forward
    if (!this.#hasChanged('isSprinting', isSprinting)) return
    const actionId = isSprinting ? 'start_sprinting' : 'stop_sprinting'
    this.send('entity_action', { entityId: this.id, actionId, jumpBoost: 0 })
  }

  #reportMove () {
    const { position, yaw, pitch, onGround, isAgainstWall } = this.body
    const hasMoved = this.#hasChanged('position', position.toArray()) ||
      this.ticks % POSITION_REMINDER_TICKS === 0
    const hasTurned = this.#hasChanged('look', [yaw, pitch])
    const hasNewContact = this.#hasChanged('contact', [onGround, isAgainstWall])
    if (hasMoved) this.#sendMove(hasTurned ? 'position_look' : 'position')
    else if (hasTurned || hasNewContact) this.#sendMove(hasTurned ? 'look' : 'flying')
  }

  #sendMove (name) {
    const { position, yaw, pitch, onGround, isAgainstWall } = this.body
    const flags = { onGround, hasHorizontalCollision: isAgainstWall }
    this.send(name, { ...position, yaw, pitch, flags })
  }

  get position () {
    return this.body.position
  }

  ready () {
    return this.until('the world to load', () =>
      this.#loading.isDone && this.body.onGround && this.view.health > 0 && !this.checker.debt())
  }

  respawn () {
    this.send('client_command', { actionId: 'perform_respawn' })
  }

  attack (entity) {
    this.send('use_entity', { target: entity.id, mouse: MOUSE.attack })
    this.send('arm_animation', { hand: HAND.main })
  }

  /** With a sword in hand, the game tries the entity and then the item, for each hand in turn. */
  rightClick (entity) {
    for (const hand of [HAND.main, HAND.off]) {
      this.send('use_entity', { target: entity.id, mouse: MOUSE.useAt, x: 0, y: 1, z: 0, hand })
      this.send('use_entity', { target: entity.id, mouse: MOUSE.use, hand })
      this.useItem(hand)
    }
  }

  /** This and the next two return the sequence number that the server has to acknowledge. */
  useItem (hand) {
    const rotation = { x: this.body.yaw, y: this.body.pitch }
    this.send('use_item', { hand, sequence: ++this.#sequence, rotation })
    return this.#sequence
  }

  dig (status, location) {
    this.send('block_dig', { status, location, face: TOP_FACE, sequence: ++this.#sequence })
    return this.#sequence
  }

  placeOn (location) {
    const sequence = ++this.#sequence
    this.send('block_place', { hand: HAND.main, location, ...MIDDLE_OF_TOP, sequence })
    return this.#sequence
  }

  selectHotbar (slotId) {
    this.send('held_item_slot', { slotId })
  }

  /** Predicts nothing, so the view shows only what the server sends back. */
  click (mode, slot, mouseButton = 0) {
    this.send('window_click', {
      windowId: 0, stateId: this.view.windowState, slot, mouseButton, mode, changedSlots: []
    })
  }
}
