// Moving about an arena, and trying to change it.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { ACTION, distanceAcross, FULL_HEALTH, isHurt } from './support/player.js'
import { HAND } from './support/raw-client.js'
import { SIDE_BY_SIDE, startServer } from './support/server.js'
import { onlyCarrying, setup } from './support/setups.js'

const acked = (player, sequence) =>
  player.inbox.first('acknowledge_player_digging', ({ sequenceId }) => sequenceId >= sequence)

describe('moving', SIDE_BY_SIDE, () => {
  for (const arena of ['flat', 'ring', 'courtyard']) {
    test(`a player can sprint and jump about the ${arena} arena, uncorrected`, async t => {
      const player = await (await startServer(t, setup(arena))).join()
      const start = player.position.clone()
      Object.assign(player.body.keys, { forward: true, sprint: true, jump: true })
      player.body.yaw = 20
      await player.until('eight blocks to pass', () => distanceAcross(start, player.position) > 8)
      await player.awaitServerTick()
      assert.equal(player.inbox.all('position').length, 1)
      assert.equal(player.view.health, FULL_HEALTH)
    })
  }

  test('the blocks of an arena arrive where its file puts them', async t => {
    const { view } = await (await startServer(t, setup('tower'))).join()
    const blockAt = ([x, y, z]) => view.blockAt({ x, y, z })
    for (const at of [[0, 9, 0], [-12, -1, -12], [12, -1, 12]]) assert.equal(blockAt(at), 'stone')
    for (const at of [[0, 10, 0], [1, 9, 0], [0, 9, -1], [-13, -1, 0], [0, -2, 0]]) {
      assert.equal(blockAt(at), 'air')
    }
  })

  test('a fall of ten blocks does 7, less 64% for Protection and nothing for armour', async t => {
    const player = await (await startServer(t, setup('tower'))).join()
    player.body.keys.forward = true
    const { sourceTypeId } = await player.inbox.first('damage_event')
    const { health } = await player.inbox.first('update_health', isHurt)
    assert.equal(player.view.nameOf('damage_type', sourceTypeId), 'fall')
    assert.ok(Math.abs(health - (FULL_HEALTH - 7 * 0.36)) < 1e-3, `left with ${health}`)
  })

  test('a player who falls out of the world dies, and respawns on solid ground', async t => {
    const player = await (await startServer(t, setup('ledge'))).join()
    const start = player.position.clone()
    player.body.keys.forward = true
    await player.inbox.first('death_combat_event')
    player.body.keys.forward = false
    const [{ sourceTypeId }] = player.inbox.all('damage_event')
    assert.equal(player.view.nameOf('damage_type', sourceTypeId), 'out_of_world')

    player.respawn()
    await player.ready()
    assert.deepEqual(player.position, start)
  })

  test('a player who claims to be far away is put back', async t => {
    const player = await (await startServer(t, setup('ring'))).join()
    const start = player.position.clone()
    const inbox = player.listen()
    player.position.x += 1000
    assert.ok(distanceAcross(start, await inbox.first('position')) < 1)
  })

  test('moves are ignored until a teleport is confirmed', async t => {
    const player = await (await startServer(t, setup('ring'))).join()
    const inbox = player.listen()
    const { x, y, z } = player.position
    // Sent together, so all but the first are already on their way when it is corrected.
    for (const dx of [1000, 1001, 1002]) {
      player.send('position', { x: x + dx, y, z, flags: { onGround: true } })
    }
    await inbox.first('position')
    await player.awaitServerTick()
    assert.equal(inbox.all('position').length, 1)
  })
})

describe('building', SIDE_BY_SIDE, () => {
  test('a block is placed and dug, and each arrives before its ack', async t => {
    const player = await (await startServer(t, setup('ring', onlyCarrying([], 'dirt')))).join()
    const block = player.position.offset(2, 0, 0).floored()
    await acked(player, player.placeOn(block.offset(0, -1, 0)))
    assert.equal(player.viewBefore('acknowledge_player_digging').blockAt(block), 'dirt')

    await acked(player, player.dig(ACTION.startDig, block))
    for (let tick = 0; tick < 15; tick++) await player.awaitServerTick()
    await acked(player, player.dig(ACTION.finishDig, block))
    assert.equal(player.view.blockAt(block), 'air')
  })

  test('a hasty dig is refused: the block is sent back, and then acknowledged', async t => {
    const player = await (await startServer(t, setup('ring'))).join()
    const floor = player.position.offset(1, -1, 0).floored()
    const state = player.view.stateAt(floor)
    await acked(player, player.dig(ACTION.startDig, floor))

    const inbox = player.listen()
    await acked(player, player.dig(ACTION.finishDig, floor))
    assert.deepEqual(inbox.all('block_change'), [{ location: { ...floor }, type: state }])
  })

  test('a placement is refused: the air is sent back, and then acknowledged', async t => {
    const player = await (await startServer(t, setup('ring'))).join()
    const floor = player.position.offset(1, -1, 0).floored()
    await acked(player, player.placeOn(floor))
    const above = player.inbox.all('block_change', ({ location }) => location.y === floor.y + 1)
    assert.deepEqual(above, [{ location: { ...floor.offset(0, 1, 0) }, type: 0 }])
  })

  test('using an item that does nothing is acknowledged too', async t => {
    const player = await (await startServer(t, setup('ring'))).join()
    const sequence = player.useItem(HAND.main)
    assert.deepEqual(await acked(player, sequence), { sequenceId: sequence })
  })
})
