// What a test can ask of either client once it is in the game.
import assert from 'node:assert/strict'
import { Connection } from './connection.js'

export const BOT_NAME = 'FrayBot'
export const FULL_HEALTH = 20
export const ACTION = {
  startDig: 0, abortDig: 1, finishDig: 2, dropStack: 3, dropOne: 4, releaseUse: 5, swapHands: 6
}

export const isHurt = ({ health }) => health < FULL_HEALTH
export const distanceAcross = (from, to) => Math.hypot(to.x - from.x, to.z - from.z)

export class Player extends Connection {
  get id () {
    return this.view.self.id
  }

  get bot () {
    return this.view.playerNamed(BOT_NAME)
  }

  say (message) {
    const unsigned = { salt: 0n, offset: 0, acknowledged: Buffer.alloc(3), checksum: 1 }
    this.send('chat_message', { message, timestamp: BigInt(Date.now()), ...unsigned })
  }

  /** Runs a command as it would be typed, and resolves with the first line of the reply. */
  command (typed) {
    const inbox = this.listen()
    this.send('chat_command', { command: typed.slice(1) })
    return inbox.line(/./)
  }

  /** Resolves once the client stands in another game. */
  async play (game) {
    const inbox = this.listen()
    this.send('chat_command', { command: `play ${game}` })
    await inbox.first('login')
    await inbox.first('position')
    await this.ready()
  }

  /** What the server offers for the last word of a command. */
  async complete (text) {
    const inbox = this.listen()
    this.send('tab_complete', { transactionId: 1, text })
    return (await inbox.first('tab_complete')).matches.map(({ match }) => match)
  }

  /** Resolves once the server has handled all that was sent before, and answered in chat. */
  async confirmPlaying () {
    assert.match(await this.command('/bot difficulty'), /easy|normal|hard|expert/i)
  }

  /** Drops, releases and hand swaps share the dig packet, with no block and no sequence. */
  act (status) {
    this.send('block_dig', { status, location: { x: 0, y: 0, z: 0 }, face: 0, sequence: 0 })
  }

  /**
   * Resolves once a whole server tick has acted on all that was sent before, so that a test can
   * say what did not happen. Chat is answered at once, but a refused drop at the end of a tick.
   */
  async awaitServerTick () {
    await this.confirmPlaying()
    const inbox = this.listen()
    this.act(ACTION.dropOne)
    await inbox.first('window_items')
    await this.confirmPlaying()
  }

  async spawnBot (difficulty = '') {
    await this.command(`/bot spawn ${difficulty}`.trim())
    return this.until('the bot to appear', () => this.bot?.equipment.hand && this.bot)
  }
}
