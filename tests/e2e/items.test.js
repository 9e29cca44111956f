// mineflayer does with items all that a bot does, judged by what mineflayer itself makes of it.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { Vec3 } from 'vec3'
import { game } from './strict/game.js'
import { Fighter, STRAIGHT_DOWN } from './support/fighter.js'
import { hear } from './support/moves.js'
import { distanceAcross, FULL_HEALTH } from './support/player.js'
import { SIDE_BY_SIDE, startServer } from './support/server.js'
import { inMode, onlyCarrying, setup } from './support/setups.js'

const UP = new Vec3(0, 1, 0)

async function joinWith (t, arena, ...kit) {
  const server = await startServer(t, setup(arena, onlyCarrying(...kit)))
  return server.join('Alice', Fighter)
}

async function joinInCrystalMode (t) {
  return (await startServer(t, inMode('CRYSTAL_PVP', 'field'))).join('Alice', Fighter)
}

/** Places a block on the floor, some blocks ahead, and resolves with its place. */
async function build (player, item, ahead) {
  const at = player.position.floored().offset(0, 0, ahead)
  await player.clickBlock(item, at.minus(UP))
  await player.untilBlock(at, item)
  return at
}

async function setOffCrystal (player, ahead) {
  const base = await build(player, 'obsidian', ahead)
  await player.clickBlock('end_crystal', base)
  const crystal = await player.until('the crystal', () => player.nearest('end_crystal'))
  assert.deepEqual(crystal.position, base.offset(0.5, 1, 0.5))
  player.mineflayer.attack(crystal)
  await player.until('the crystal to go', () => !player.nearest('end_crystal'))
}

describe('mineflayer', SIDE_BY_SIDE, () => {
  test('pearls, keeps its look and takes 5, then pots back to full health', async t => {
    const potion = { item: 'splash_potion', potion: 'strong_healing' }
    const player = await joinWith(t, 'ring', ['ender_pearl', potion])
    const { mineflayer } = player
    const start = player.position.clone()
    await player.use('ender_pearl', -0.1)
    await player.until('the pearl to hurt', () => mineflayer.health === FULL_HEALTH - 5)
    assert.ok(distanceAcross(start, player.position) > 5)
    assert.ok(Math.abs(mineflayer.entity.pitch + 0.1) < 0.01)
    assert.equal(player.view.cooldowns['minecraft:ender_pearl'], 20)

    await player.ready()
    await player.use('splash_potion', STRAIGHT_DOWN)
    await player.until('the potion to heal', () => mineflayer.health === FULL_HEALTH)
    assert.equal(player.count('splash_potion'), 0)
    assert.equal((await player.inbox.first('world_event')).effectId, 2007)
  })

  test('eats a golden apple, and gets its effects and two yellow hearts', async t => {
    const player = await joinWith(t, 'ring', [{ item: 'golden_apple', count: 2 }])
    const { entity } = player.mineflayer
    await player.use('golden_apple')
    await player.inbox.first('entity_status', ({ entityStatus }) => entityStatus === 9)
    await player.until('the apple to go', () => player.count('golden_apple') === 1)
    assert.equal(entity.effects[game.effectsByName.Regeneration.id].amplifier, 1)
    assert.equal(player.view.self.metadata.player_absorption, 4)
  })

  test('webs the floor, and breaks the web with a sword', async t => {
    const player = await joinWith(t, 'ring', ['cobweb', 'diamond_sword'])
    const { mineflayer } = player
    const web = await build(player, 'cobweb', 2)
    await player.hold('diamond_sword')
    // It takes the block for gone without asking, so the server's word is read from the checker.
    while (player.view.blockAt(web) !== 'air') {
      await player.untilBlock(web, 'cobweb')
      const inbox = player.listen()
      await mineflayer.dig(mineflayer.blockAt(web), true)
      await inbox.first('acknowledge_player_digging')
      await player.awaitServerTick()
    }
    await player.until('the sword to wear', () => mineflayer.heldItem.durabilityUsed === 2)
  })

  test('pours water and scoops it up', async t => {
    const player = await joinWith(t, 'corridor', ['water_bucket'])
    const feet = player.position.floored()
    await player.use('water_bucket', STRAIGHT_DOWN)
    await player.untilBlock(feet, 'water')
    await player.use('bucket', STRAIGHT_DOWN)
    await player.untilBlock(feet, 'air')
    await player.hold('water_bucket')
  })

  test('has a placement inside itself undone, both the block and the count', async t => {
    const player = await joinWith(t, 'ring', [{ item: 'obsidian', count: 8 }])
    const { mineflayer } = player
    const feet = player.position.floored()
    await player.clickBlock('obsidian', feet.minus(UP))
    // What Mojang's client guesses, and mineflayer does not.
    mineflayer.world.setBlockStateId(feet, game.blocksByName.obsidian.defaultState)
    mineflayer.heldItem.count--
    await player.untilBlock(feet, 'air')
    await player.until('the obsidian to come back', () => player.count('obsidian') === 8)
  })

  test('sets off a crystal, and is hurt', async t => {
    const player = await joinInCrystalMode(t)
    await setOffCrystal(player, 3)
    assert.equal((await player.inbox.first('explosion')).radius, 6)
    await player.until('the blast to hurt', () => player.mineflayer.health < FULL_HEALTH)
  })

  test('charges an anchor, sets it off, and sees the crater mended by a reset', async t => {
    const player = await joinInCrystalMode(t)
    const anchor = await build(player, 'respawn_anchor', 4)
    const blockAt = at => player.mineflayer.blockAt(at)
    await player.clickBlock('glowstone', anchor)
    await player.until('a charge', () => Number(blockAt(anchor).getProperties().charges) === 1)
    await player.clickBlock('netherite_sword', anchor)
    assert.equal((await player.inbox.first('explosion')).radius, 5)
    await player.until('the floor to go', () => blockAt(anchor.minus(UP)).name !== 'dirt')

    await player.command('/bot reset')
    await player.untilBlock(anchor.minus(UP), 'dirt')
  })

  test('moves a totem to its off hand, pops it, and is thrown by the blast', async t => {
    const player = await joinWith(t, 'field', ['obsidian', 'end_crystal', 'totem_of_undying'])
    const { mineflayer } = player
    const start = player.position.clone()
    await mineflayer.equip(game.itemsByName.totem_of_undying.id, 'off-hand')
    await setOffCrystal(player, 1)
    await player.inbox.first('entity_status', ({ entityStatus }) => entityStatus === 35)
    await player.inbox.first('update_health', ({ health }) => health > 0 && health <= 2)
    await player.until('the totem to go', () => !mineflayer.inventory.slots[45])
    await player.until('to be thrown back', () => player.position.z < start.z - 1)
  })

  test('rides a wind charge upward', async t => {
    const player = await joinWith(t, 'ring', ['wind_charge'])
    let highest = 0
    player.mineflayer.on('physicsTick', () => { highest = Math.max(highest, player.position.y) })
    await player.use('wind_charge', STRAIGHT_DOWN)
    await player.until('to rise four blocks', () => highest > 4)
  })

  test('lands a smash on a bot at the bottom of a well', async t => {
    const player = await joinWith(t, 'well', [], 'mace')
    await player.spawnBot('easy')
    player.startFighting()
    await hear(player, /^item\.mace\.smash/)
    await player.inbox.line(/Alice won round 1/) // with one blow, from full health
  })

  test('shoots the bot with a bow', async t => {
    const player = await joinWith(t, 'corridor', [{ item: 'arrow', count: 64 }], 'bow')
    const { mineflayer } = player
    await player.spawnBot('easy')
    const hits = () => player.inbox.all('damage_event', ({ entityId, sourceTypeId }) =>
      entityId !== player.id && player.view.nameOf('damage_type', sourceTypeId) === 'arrow')
    for (let shots = 0; hits().length === 0; shots++) {
      assert.ok(shots < 20, 'every arrow missed')
      await player.use('bow')
      await player.ticksPass(20)
      mineflayer.deactivateItem()
      await player.awaitServerTick()
    }
    assert.ok(player.count('arrow') < 64)
  })
})
