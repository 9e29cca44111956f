// Tactics, as mineflayer plays it: with nothing to go on but what it is sent. Details are in
// tests/unit/server/tactics/.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { Vec3 } from 'vec3'
import { Fighter } from './support/fighter.js'
import { PROGRAM } from './support/fray.js'
import { ACTION } from './support/player.js'
import { startServer } from './support/server.js'

// The server takes no click for six ticks after an action.
const REST_TICKS = 7
// A change of game counts as 20 of the 100 commands that a second allows.
const TRAVEL_PAUSE_MS = 350
const ENEMIES = ['zombie', 'skeleton']
const SLOTS = { middlePrize: 13, buy: 14 }
const HOTBAR = 36
const REALM = 'The Realm'
const DOWNS = 'The Bramble Downs'

// The shipped first battle, made short, with a trader after it and the means to pay.
const OPTIONS = {
  files: { 'tactics.yml': { seed: 7, pace: 'instant' }, 'spawns.yml': { rules: [] } },
  content: {
    'test.yml': {
      tactics: {
        campaign: {
          'starting-kit': ['golden_sword', 'iron_sword', 'flint_and_steel', 'speed_potion'],
          'animal-percent': 0,
          'trader-percent': 100,
          biomes: { downs: { emeralds: 50, extra: { 'health-percent': 100 }, ground: [] } }
        }
      }
    }
  }
}

class Tactician extends Fighter {
  /** Resolves once the server has answered all that was sent before. */
  catchUp () {
    return this.complete('/play ')
  }

  /** Counts the server's ticks, not the client's: it answers a closed inventory at a tick's end. */
  async rest () {
    for (let tick = 0; tick < REST_TICKS; tick++) {
      const inbox = this.listen()
      this.send('close_window', { windowId: 0 })
      await inbox.first('window_items')
    }
  }

  get hero () {
    return this.view.entitiesOf('player').find(each => each !== this.view.self)
  }

  get enemies () {
    return ENEMIES.flatMap(kind => this.view.entitiesOf(kind))
      .filter(({ metadata }) => metadata.health !== 0)
  }

  get preview () {
    return this.inbox.actionBars.at(-1)
  }

  get figures () {
    return this.view.sidebar.lines.slice(0, 4)
  }

  get board () {
    const places = [this.hero, ...this.enemies].map(({ type, position }) => ({ type, position }))
    return { places, figures: this.figures }
  }

  ready () {
    return this.view.isFlying ? this.settled() : super.ready()
  }

  async look ({ x, y, z }) {
    await this.mineflayer.lookAt(new Vec3(x, y + 0.6, z), true)
    await this.ticksPass(2)
    await this.rest()
  }

  /** Clicks on the nearest enemy, which walks up to it or strikes it, or else ends the turn. */
  async takeAction () {
    const away = ({ position }) =>
      Math.hypot(position.x - this.hero.position.x, position.z - this.hero.position.z)
    await this.look(this.enemies.sort((a, b) => away(a) - away(b))[0].position)
    const before = JSON.stringify(this.figures)
    if (/^(Attack|Walk)/.test(this.preview)) this.mineflayer.swingArm()
    else this.act(ACTION.swapHands)
    await this.until('the action to show', () => JSON.stringify(this.figures) !== before)
    await this.catchUp()
  }

  /** All that could follow a player from one game into another. */
  get trappings () {
    const { slots, self, isFlying, sidebar, bossBars, entities, experience } = this.view
    return {
      items: slots.map(slot => slot?.item),
      effects: self.effects,
      attributes: self.attributes,
      entities: [...entities.values()].map(({ type }) => type).sort(),
      shown: [sidebar?.title, bossBars.size, experience.level],
      isFlying
    }
  }

  /** Resolves with the trappings of wherever `leave` leads, once its sidebar, if any, is up. */
  async travel (leave, title) {
    await sleep(TRAVEL_PAUSE_MS)
    const inbox = this.listen()
    leave()
    await inbox.first('login')
    await inbox.first('position')
    await this.ready()
    if (title) await this.until(title, () => this.view.sidebar?.title === title)
    await this.catchUp()
    return this.trappings
  }

  async press (slot) {
    const inbox = this.listen()
    await this.mineflayer.clickWindow(slot, 0, 0)
    await this.catchUp()
    return inbox.chat
  }
}

async function sitDown (server) {
  const player = await server.join('Alice', Tactician, { viewDistance: 2 })
  await player.play('tactics')
  await player.until('the hero', () => player.hero && player.view.sidebar)
  return player
}

test('mineflayer wins by looks and clicks, drops and resumes, and trades', async t => {
  const server = await startServer(t, OPTIONS)
  const first = await sitDown(server)
  const { item, lore } = first.view.slots[HOTBAR]
  assert.equal(item, 'golden_sword')
  assert.ok(lore.includes('9 Slashing damage, 1 AP'), lore.join('\n'))
  await first.takeAction()
  await first.takeAction()
  await first.rest()
  const { board } = first
  first.hangUp()

  const player = await sitDown(server)
  assert.deepEqual(player.board, board)
  while (player.enemies.length > 0) await player.takeAction()
  await player.until('the prizes', () => player.view.window?.title === 'Pick a prize')
  assert.equal(player.view.title, 'Victory!')

  const [, file, seed, hash] = (await player.command('/tactics record'))
    .match(/(battles\S+yml).*--seed (\d+).*hash (\w+)/)
  const fight = ['fight', join(server.fray.dir, file), '--seed', seed, '--json',
    '--content', server.fray.contentDir]
  const events = execFileSync(PROGRAM, fight, { encoding: 'utf8' }).trim().split('\n')
  const result = JSON.parse(events.at(-1))
  assert.deepEqual([result.winner, result.hash], ['hero', hash])

  await player.press(SLOTS.middlePrize)
  await player.press(SLOTS.buy)
  const emeralds = () => Number(player.view.sidebar.lines.join().match(/Emeralds (\d+)/)[1])
  const purse = emeralds()
  const ware = player.view.window.slots.findIndex(slot => /buy it for/.test(slot?.lore?.at(-1)))
  const [, price] = player.view.window.slots[ware].lore.at(-1).match(/(\d+) emerald/)
  assert.match((await player.press(ware))[0], /^You buy/)
  assert.equal(emeralds(), purse - price)
})

test('the lobby offers each game, and nothing of one follows a player into another', async t => {
  const server = await startServer(t, OPTIONS)
  const player = await server.join('Alice', Tactician, { viewDistance: 2 })
  const type = command => () => player.send('chat_command', { command })
  const choose = game => () => {
    const hotbar = player.view.slots.slice(HOTBAR)
    player.mineflayer.setQuickBarSlot(hotbar.findIndex(slot => slot?.name.includes(game)))
    player.mineflayer.activateItem()
  }
  await player.catchUp()
  const lobby = player.trappings
  const realm = await player.travel(choose('realm'), REALM)
  const tactics = await player.travel(type('play tactics'), DOWNS)
  assert.deepEqual(await player.travel(type('lobby')), lobby)
  await player.spawnBot()
  assert.deepEqual(await player.travel(type('play tactics'), DOWNS), tactics)

  type('tactics use speed_potion')()
  const isQuickened = () => player.view.sidebar.lines.some(line => line.startsWith('Speed ('))
  await player.until('the potion to work', isQuickened)
  assert.deepEqual(await player.travel(type('play realm'), REALM), realm)
  assert.deepEqual(await player.travel(type('lobby')), lobby)
  await player.travel(choose('tactics'), DOWNS)
  assert.ok(isQuickened(), 'the battle has waited')
})
