// A whole fight through mineflayer, judged by what mineflayer itself makes of it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Fighter } from './support/fighter.js'
import { BOT_NAME, distanceAcross, FULL_HEALTH } from './support/player.js'
import { startServer } from './support/server.js'
import { inMode, setup, shieldChance, swordDamage } from './support/setups.js'

/** Resolves with the arguments of the next mineflayer event that matches. */
function next (player, event, matches = () => true) {
  let seen
  player.mineflayer.on(event, (...args) => { if (matches(...args)) seen ??= args })
  return player.until(`mineflayer's ${event} event`, () => seen)
}

async function hurtTheBot (player) {
  player.startFighting()
  const [, attacker] = await next(player, 'entityHurt', ({ username }) => username === BOT_NAME)
  player.stopFighting()
  assert.equal(attacker, player.mineflayer.entity)
}

test('mineflayer spawns a bot, is hurt and knocked back, hurts it, dies and fights on', async t => {
  const server = await startServer(t, setup('ring', { ...swordDamage(30), ...shieldChance(0) }))
  const player = await server.join('Alice', Fighter)
  const { mineflayer } = player
  const start = player.position.clone()

  mineflayer.chat('/bot spawn easy')
  await player.until('the bot to appear', () => mineflayer.players[BOT_NAME]?.entity?.heldItem)
  assert.equal(mineflayer.players[BOT_NAME].entity.heldItem.name, 'diamond_sword')

  // No key is down yet, so only knockback can move it.
  await player.until('a hit to land', () => mineflayer.health < FULL_HEALTH)
  await player.until('to be thrown back', () => distanceAcross(start, player.position) > 1)

  await hurtTheBot(player)
  await next(player, 'death')
  await player.until('to respawn', () => mineflayer.isAlive && mineflayer.health === FULL_HEALTH)
  await hurtTheBot(player)
})

test('mineflayer asks for completions, and gets those of the word that it is typing', async t => {
  const { mineflayer } = await (await startServer(t)).join('Alice', Fighter)
  const offers = async text =>
    (await mineflayer.tabComplete(text, false, false)).map(({ match }) => match).sort()
  assert.deepEqual(await offers('/b'), ['bot'])
  assert.deepEqual(await offers('/bot di'), ['difficulty'])
  assert.deepEqual(await offers('/bot mode '),
    ['boxing', 'crystal_pvp', 'mace_pvp', 'none', 'pot_pvp', 'sword', 'uhc'])
  assert.deepEqual(await offers('/bot SPAWN e'), ['easy', 'expert'])
  assert.deepEqual(await offers('/bot remove '), [])
  assert.deepEqual(await offers('/bot sp '), [])
})

test('the player is on a team that is never pushed, and has no statistics', async t => {
  const player = await (await startServer(t)).join('Alice', Fighter)
  const received = name => player.checker.packets.find(packet => packet.name === name)?.data
  player.client.write('client_command', { actionId: 'request_stats' })
  assert.deepEqual((await player.until('statistics', () => received('statistics'))).entries, [])
  assert.equal(received('teams').collisionRule, 'never')
  assert.deepEqual(received('teams').players, ['Alice'])
})

test('mineflayer, as mended, sprints with the right action, at the speed of Speed II', async t => {
  const player = await (await startServer(t, inMode('BOXING', 'ring'))).join('Alice', Fighter)
  const { mineflayer } = player
  const steps = []
  mineflayer.on('move', from => steps.push(distanceAcross(from, player.position)))
  for (const key of ['forward', 'sprint']) mineflayer.setControlState(key, true)
  await player.inbox.first('entity_update_attributes', ({ properties }) =>
    properties[0].modifiers.length > 0)
  await player.ticksPass(15)

  const action = player.checker.packets.find(({ name }) => name === 'entity_action')
  assert.equal(action.data.actionId, 'start_sprinting')
  // A sprint is 5.612 blocks a second, and Speed II adds 40%.
  const fastest = Math.max(...steps) * 20
  assert.ok(Math.abs(fastest - 5.612 * 1.4) < 0.05, `${fastest} blocks a second`)
})
