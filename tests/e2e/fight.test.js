// A sword fight as the raw client sees it. Figures are those of Minecraft 1.21.11.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { KIT, SLOT } from './support/kit.js'
import { chaseBot, hear, isFalling, standStill } from './support/moves.js'
import { ACTION, distanceAcross, FULL_HEALTH, isHurt } from './support/player.js'
import { HAND } from './support/raw-client.js'
import { SIDE_BY_SIDE, startServer } from './support/server.js'
import {
  carrying, DEADLY_FISTS, FLAWLESS_BOT, setup, shieldChance, swordDamage
} from './support/setups.js'

// 7 for the sword, less 73% for diamond armour and 64% for four pieces of Protection IV.
const CHARGED_HIT = 7 * 0.27 * 0.36

const SWING_MAIN_HAND = 0
const CRITICAL_HIT = 4
const DEATH_STATUS = 3
const SPRINTING = 0x08
const USING_OFF_HAND = 0x03
const METADATA = { flags: 0, handInUse: 8, health: 9 }

const isNear = (actual, expected) => Math.abs(actual - expected) < 1e-3
const isUsingItem = ({ metadata }) => (metadata.living_entity_flags & 1) === 1
const about = id => ({ entityId }) => entityId === id

async function fight (t, options, difficulty = 'easy') {
  const player = await (await startServer(t, options)).join()
  return { player, bot: await player.spawnBot(difficulty) }
}

/** Resolves with the first value of an entity's metadata field that passes a test. */
async function shown (inbox, id, index, passes) {
  const matches = ({ key, value }) => key === index && passes(value)
  const { metadata } = await inbox.first('entity_metadata', packet =>
    packet.entityId === id && packet.metadata.some(matches))
  return metadata.find(matches).value
}

function freshRound (player) {
  const [start] = player.inbox.all('position')
  const isUnworn = place => player.view.slots[SLOT[place]]?.damage === 0
  return player.until('a fresh round', () =>
    player.view.health === FULL_HEALTH && Object.keys(KIT).every(isUnworn) &&
    player.bot?.metadata.health === FULL_HEALTH && player.bot.equipment.hand &&
    distanceAcross(start, player.position) === 0)
}

describe('a sword fight', SIDE_BY_SIDE, () => {
  test('the bot appears as a player, in its kit, with every layer of its skin', async t => {
    const { player, bot } = await fight(t, setup('ring'))
    await player.awaitServerTick()
    assert.equal(bot.type, 'player')
    assert.deepEqual(bot.equipment, KIT)
    assert.equal(bot.metadata.player_mode_customisation, 0x7f)
  })

  test('the bot sprints up, faces the player and swings from within reach', async t => {
    const { player, bot } = await fight(t, setup('corridor'), 'expert')
    await shown(player.inbox, bot.id, METADATA.flags, flags => flags & SPRINTING)
    await player.inbox.first('animation', ({ entityId, animation }) =>
      entityId === bot.id && animation === SWING_MAIN_HAND)
    await player.inbox.first('damage_event')

    const { position, headYaw } = player.viewBefore('damage_event').entities.get(bot.id)
    const [start] = player.inbox.all('position')
    // Reach is 3 from the eye to the edge of a body, and the bot may be shown a tick's move late.
    assert.ok(distanceAcross(start, position) < 3 + 0.3 + 0.6, `swung from ${position.z}`)
    assert.ok(Math.abs(headYaw) > 135, `looked towards ${headYaw}`)
  })

  test('a hit from the bot flashes, sounds, hurts, wears the armour and knocks back', async t => {
    const { player, bot } = await fight(t, setup('corridor', FLAWLESS_BOT), 'expert')

    const hit = await player.inbox.first('damage_event', about(player.id))
    assert.equal(player.view.nameOf('damage_type', hit.sourceTypeId), 'player_attack')
    assert.deepEqual([hit.sourceCauseId, hit.sourceDirectId], [bot.id + 1, bot.id + 1])
    await hear(player, /entity\.player\.attack\.(strong|knockback|sweep)/)

    const { health } = await player.inbox.first('update_health', isHurt)
    assert.ok(isNear(health, FULL_HEALTH - CHARGED_HIT), `left with ${health}`)
    await player.until('the armour to wear', () => player.view.slots[SLOT.chest].damage > 0)

    const { velocity: { x, y, z } } = await player.inbox.first('entity_velocity', about(player.id))
    const isPlainPush = isNear(Math.hypot(x, z), 0.4) && isNear(y, 0.3608)
    const isSprintPush = Math.abs(Math.hypot(x, z) - 0.7) < 0.01 && isNear(y, 0.4)
    assert.ok((isPlainPush || isSprintPush) && z < 0, `pushed by ${[x, y, z]}`)
  })

  test('the server lets a player fly back from hits without correcting them', async t => {
    const { player } = await fight(t, setup('corridor'), 'expert')
    await player.until('three hits', () => player.inbox.all('entity_velocity', about(player.id))[2])
    assert.ok(player.position.z < -1)
    assert.equal(player.inbox.all('position', ({ z }) => z !== 0.5).length, 0)
  })

  test('a charged hit on the bot flashes, sounds, hurts it and wears the sword', async t => {
    const { player, bot } = await fight(t, setup('corridor', shieldChance(0)))
    chaseBot(player)
    const hit = await player.inbox.first('damage_event', about(bot.id))
    standStill(player)
    assert.equal(hit.sourceCauseId, player.id + 1)
    await hear(player, /entity\.player\.hurt/)

    const health = await shown(player.inbox, bot.id, METADATA.health, left => left < FULL_HEALTH)
    assert.ok(isNear(health, FULL_HEALTH - CHARGED_HIT), `left with ${health}`)
    await player.until('the sword to wear', () => player.view.slots[SLOT.hand].damage > 0)
  })

  test('a sprinting hit throws the bot further than a plain one could', async t => {
    const { player, bot } = await fight(t, setup('corridor', shieldChance(0)))
    player.body.keys.sprint = true
    chaseBot(player)
    const { velocity } = await player.inbox.first('entity_velocity', about(bot.id))
    assert.ok(velocity.z > 0.5, `pushed by ${velocity.z}`)
  })

  test('a hit made while falling is shown and heard as critical', async t => {
    const { player, bot } = await fight(t, setup('corridor', shieldChance(0)))
    player.body.keys.jump = true
    chaseBot(player, isFalling)
    await player.inbox.first('animation', ({ entityId, animation }) =>
      entityId === bot.id && animation === CRITICAL_HIT)
    await hear(player, /entity\.player\.attack\.crit/)
  })

  test('an attack from beyond reach does nothing', async t => {
    const { player, bot } = await fight(t, setup('tower'))
    player.attack(bot)
    await player.awaitServerTick()
    assert.deepEqual(player.inbox.all('damage_event'), [])
  })
})

describe('shields', SIDE_BY_SIDE, () => {
  test('the bot is seen to raise its shield, and to lower it', async t => {
    const { player, bot } = await fight(t, setup('corridor', shieldChance(1)), 'expert')
    chaseBot(player)
    await shown(player.inbox, bot.id, METADATA.handInUse, hand => hand === USING_OFF_HAND)
    await player.until('the shield to come down', () => !isUsingItem(bot))
  })

  test('a right click on the bot raises the shield, which stops hits until lowered', async t => {
    const { player, bot } = await fight(t, setup('corridor'), 'expert')
    const shieldWear = () => player.view.slots[SLOT.offhand].damage
    player.rightClick(bot)
    await hear(player, /item\.shield\.block/)

    const inbox = player.listen()
    const wearBefore = await player.until('the shield to wear', shieldWear)
    player.rightClick(bot)
    await player.until('another blocked hit', () => shieldWear() > wearBefore)
    assert.deepEqual([...inbox.all('damage_event'), ...inbox.all('entity_velocity')], [])

    player.act(ACTION.releaseUse)
    await inbox.first('damage_event', about(player.id))
  })

  test('a shield does not cover the back', async t => {
    const { player } = await fight(t, setup('corridor'), 'expert')
    player.body.yaw = 180
    player.useItem(HAND.off)
    await shown(player.inbox, player.id, METADATA.handInUse, hand => hand === USING_OFF_HAND)
    await player.listen().first('damage_event', about(player.id))
    assert.equal(player.view.slots[SLOT.offhand].damage, 0)
  })

  test('an axe puts a raised shield out of use for 100 ticks', async t => {
    const { player } = await fight(t, setup('corridor', carrying('diamond_axe')), 'expert')
    player.useItem(HAND.off)
    const cooldown = await player.inbox.first('set_cooldown', ({ cooldownTicks }) => cooldownTicks)
    assert.deepEqual(cooldown, { cooldownGroup: 'minecraft:shield', cooldownTicks: 100 })
    await player.until('the shield to come down', () => !isUsingItem(player.view.self))
  })
})

describe('rounds', SIDE_BY_SIDE, () => {
  test('killing the bot shows its death, and starts a fresh round', async t => {
    const overrides = { ...DEADLY_FISTS, ...shieldChance(0) }
    const { player, bot } = await fight(t, setup('corridor', overrides))
    await player.inbox.first('damage_event', about(player.id))
    player.selectHotbar(1)
    chaseBot(player)
    await player.inbox.first('entity_status', ({ entityId, entityStatus }) =>
      entityId === bot.id && entityStatus === DEATH_STATUS)
    standStill(player)
    await shown(player.inbox, bot.id, METADATA.health, health => health === 0)
    await freshRound(player)
  })

  test('a player who dies sees the death screen, and respawns into a fresh round', async t => {
    const { player } = await fight(t, setup('corridor', swordDamage(60)), 'expert')
    await player.inbox.first('update_health', ({ health }) => health === 0)
    await player.inbox.first('death_combat_event')

    player.respawn()
    await player.inbox.first('respawn')
    await freshRound(player)
  })

  test('asking to respawn while alive heals nothing', async t => {
    const { player } = await fight(t, setup('corridor'), 'expert')
    await player.until('a hit to land', () => player.view.health < FULL_HEALTH)
    player.respawn()
    await player.awaitServerTick()
    assert.deepEqual(player.inbox.all('respawn'), [])
  })

  test('two players have an arena each, and cannot see or touch the other fight', async t => {
    const server = await startServer(t, setup('corridor'))
    const [alice, bob] = [await server.join('Alice'), await server.join('Bob')]
    const bot = await alice.spawnBot('expert')
    await alice.inbox.first('damage_event', about(alice.id))
    bob.attack(bot)
    await bob.awaitServerTick()
    await alice.confirmPlaying()

    assert.deepEqual([...bob.view.entities.keys()], [bob.id])
    assert.deepEqual([...bob.inbox.all('damage_event'), ...bob.inbox.all('sound_effect')], [])
    assert.deepEqual(alice.inbox.all('damage_event', about(bot.id)), [])
  })
})
