// The realm, as two mineflayer players meet it. Details are in tests/unit/server/realm/.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fighter } from './support/fighter.js'
import { ACTION } from './support/player.js'
import { startServer } from './support/server.js'

const MEADOW = { x: 0, z: 96 }
const SWORD_CHARGE_TICKS = 13

// The shipped island, with no mobs but those that are summoned. Nothing is dodged or bleeds, the
// windows allow for a busy machine, and one zombie is worth a level and 15 XP.
const FILES = {
  'spawns.yml': { rules: [] },
  'mobs.yml': { zombie: { 'knockback-resistance': 1, 'baby-chance': 0, drops: [] } },
  'combat.yml': {
    dodge: { enabled: false },
    status_effects: { enabled: false },
    abilities: {
      dash: { double_tap_ticks: 20, horizontal_strength: 0.3 },
      guard: { duration_ticks: 200 }
    },
    combos: { window_ticks: 200 },
    attributes: { player: { health: 200 } },
    mobs: { hostile: { ZOMBIE: { health: 36 } } },
    xp: { rewards: { ZOMBIE: 65 } }
  }
}

async function enter (server, name) {
  const player = await server.join(name, Fighter, { viewDistance: 2 })
  await player.play('realm')
  return player
}

async function goToMeadow (player) {
  await player.command(`/realm goto ${MEADOW.x} ${MEADOW.z}`)
  await player.until('the meadow', () => Math.floor(player.position.z) === MEADOW.z)
}

/** Walks up to the zombie, and swings once the sword is charged. */
async function hit (player) {
  const bot = player.mineflayer
  const zombie = await player.until('the zombie', () => player.nearest('zombie'))
  await player.ticksPass(SWORD_CHARGE_TICKS)
  await player.until('the zombie to be in reach', () => {
    const isFar = zombie.position.distanceTo(player.position) > 3
    bot.lookAt(zombie.position.offset(0, 1.6, 0), true)
    bot.setControlState('forward', isFar)
    bot.setControlState('jump', isFar && bot.entity.isCollidedHorizontally)
    return !isFar
  })
  bot.attack(zombie)
}

async function doubleTapSneak (player) {
  for (const isDown of [true, false, true, false]) {
    player.mineflayer.setControlState('sneak', isDown)
    await player.ticksPass(1)
  }
}

const sidebarLine = (player, pattern) => player.until(`a sidebar line like ${pattern}`, () =>
  player.view.sidebar?.lines.find(line => pattern.test(line)))

const swordsOf = player =>
  player.view.slots.map(stack => stack?.item).filter(item => item?.endsWith('sword'))

test('two share a fight; one uses each ability and combo, and her XP survives kill -9', async t => {
  const server = await startServer(t, { files: FILES })
  await server.fray.type('op Alice', /operator/)
  let [alice, bob] = await Promise.all([enter(server, 'Alice'), enter(server, 'Bob')])
  assert.match(await bob.command('/combat reload'), /permission runestone\.combat\.admin/)
  assert.match(await alice.command('/combat reload'), /Reloaded/)

  await goToMeadow(alice)
  await alice.command('/realm summon zombie')
  alice.mineflayer.setControlState('sneak', true)
  alice.mineflayer.activateItem()
  await alice.inbox.actionBar(/Guard up/)
  await alice.inbox.actionBar(/Guarded/)
  alice.mineflayer.deactivateItem()
  alice.mineflayer.setControlState('sneak', false)
  await hit(alice)
  await alice.inbox.actionBar(/Combo: Guard Counter/)

  await server.fray.type('op Bob', /operator/)
  await goToMeadow(bob)
  await bob.until('Alice to be in sight', () => bob.view.playerNamed('Alice'))
  assert.match(await bob.until('a name tag', () => bob.view.nameTags[0]), /^Lv 1 Zombie \d+\/36/)
  const seenByAlice = alice.listen()
  await hit(bob)
  await seenByAlice.first('damage_event', ({ sourceCauseId }) =>
    sourceCauseId === alice.view.playerNamed('Bob').id + 1)
  await alice.until("Bob's damage number", () => alice.view.entitiesOf('text_display').length)

  await doubleTapSneak(alice)
  await alice.inbox.actionBar(/Dash!/)
  alice.act(ACTION.swapHands)
  await alice.inbox.actionBar(/Heavy Strike primed/)
  await hit(alice)
  await alice.inbox.actionBar(/Combo: Dash to Heavy/)

  // A mob loses its tag as it dies.
  while (alice.view.nameTags.length > 0) {
    await hit(alice)
    await alice.ticksPass(2)
  }
  await alice.inbox.line(/You reached level 2/)
  await server.restart('SIGKILL')

  alice = await enter(server, 'Alice')
  assert.equal(await sidebarLine(alice, /^XP/), 'XP 15/80')
  assert.equal(alice.view.experience.level, 2)
  assert.deepEqual(swordsOf(alice), ['stone_sword'])

  await alice.play('practice')
  assert.notEqual(alice.view.sidebar?.title, 'The Realm')
  assert.equal(alice.view.experience.level, 0)
  assert.ok(!swordsOf(alice).includes('stone_sword'))
})
