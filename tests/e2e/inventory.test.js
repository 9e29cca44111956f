// The server owns the inventory. The raw client predicts nothing, so its view is the server's.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { INVENTORY_SLOTS } from './strict/view.js'
import { Fighter } from './support/fighter.js'
import { KIT, SLOT } from './support/kit.js'
import { ACTION } from './support/player.js'
import { CLICK } from './support/raw-client.js'
import { startServer } from './support/server.js'
import { setup } from './support/setups.js'
import { stack } from './support/stack.js'

const OUTSIDE = -999
const OFFHAND_BUTTON = 40

const belongings = ({ view }) => [...view.slots, view.cursor].filter(Boolean)
  .sort((a, b) => a.item.localeCompare(b.item))

function holding (player, slot, item) {
  return player.until(`${item} in slot ${slot}`, () => player.view.slots[slot]?.item === item)
}

/** The same numbers on every run, so that a failure can be repeated. */
function dice (seed) {
  return sides => {
    seed = Math.imul(seed, 1664525) + 1013904223 >>> 0
    return Math.floor(seed / 2 ** 32 * sides)
  }
}

test('a player starts in the kit of the mode, and with nothing else', async t => {
  const player = await (await startServer(t, setup('ring'))).join()
  for (const [place, piece] of Object.entries(KIT)) {
    assert.deepEqual(player.view.slots[SLOT[place]], piece)
  }
  assert.equal(belongings(player).length, 6)
})

test('an item can be picked up and put down elsewhere', async t => {
  const player = await (await startServer(t, setup('ring'))).join()
  player.click(CLICK.pickUp, SLOT.hand)
  await player.until('the sword on the cursor', () =>
    player.view.cursor && !player.view.slots[SLOT.hand])
  player.click(CLICK.pickUp, SLOT.backpack)
  await holding(player, SLOT.backpack, 'diamond_sword')
  await player.awaitServerTick()
  assert.equal(player.view.cursor, null)
})

test('a shift-click takes armour off, and puts it back on', async t => {
  const player = await (await startServer(t, setup('ring'))).join()
  player.click(CLICK.quickMove, SLOT.head)
  await holding(player, SLOT.backpack, 'diamond_helmet')
  player.click(CLICK.quickMove, SLOT.backpack)
  await player.until('the helmet to leave', () => !player.view.slots[SLOT.backpack])
  assert.deepEqual(player.view.slots[SLOT.head], KIT.head)
})

test('a sword cannot be worn', async t => {
  const player = await (await startServer(t, setup('ring'))).join()
  player.click(CLICK.swap, SLOT.head, 0)
  await player.awaitServerTick()
  assert.deepEqual(player.view.slots[SLOT.head], KIT.head)
  assert.deepEqual(player.view.slots[SLOT.hand], KIT.hand)
})

test('the swap key exchanges the off hand with the selected slot', async t => {
  const player = await (await startServer(t, setup('ring'))).join()
  player.selectHotbar(3)
  player.act(ACTION.swapHands)
  await holding(player, SLOT.hand + 3, 'shield')
  player.click(CLICK.swap, SLOT.hand, OFFHAND_BUTTON)
  await holding(player, SLOT.offhand, 'diamond_sword')
  assert.equal(belongings(player).length, 6)
})

test('a dropped item is handed back, since the client has already taken it away', async t => {
  const player = await (await startServer(t, setup('ring'))).join()
  for (const action of [ACTION.dropOne, ACTION.dropStack]) {
    player.view.slots[SLOT.hand] = null
    player.act(action)
    await holding(player, SLOT.hand, 'diamond_sword')
  }
  assert.equal(belongings(player).length, 6)
})

test('closing the inventory puts away what was on the cursor', async t => {
  const player = await (await startServer(t, setup('ring'))).join()
  const before = belongings(player)
  player.click(CLICK.pickUp, SLOT.hand)
  await player.until('the sword on the cursor', () => player.view.cursor)
  player.send('close_window', { windowId: 0 })
  await player.until('an empty cursor', () => !player.view.cursor)
  await player.awaitServerTick()
  assert.deepEqual(belongings(player), before)
})

test('mineflayer can move an item, though it sends empty slots and hashes wrongly', async t => {
  const player = await (await startServer(t, setup('ring'))).join('Alice', Fighter)
  await player.mineflayer.moveSlotItem(SLOT.head, SLOT.backpack)
  await holding(player, SLOT.backpack, 'diamond_helmet')
  assert.equal(player.mineflayer.inventory.slots[SLOT.backpack].name, 'diamond_helmet')
})

test('a survival player cannot conjure an item', async t => {
  const player = await (await startServer(t, setup('ring'))).join()
  const before = belongings(player)
  const item = stack('stone', 64)
  player.send('set_creative_slot', { slot: SLOT.backpack, item })
  player.click(CLICK.clone, SLOT.hand, 2)
  await player.awaitServerTick()
  assert.deepEqual(belongings(player), before)
})

test('no run of clicks, swaps and drops loses or duplicates an item', async t => {
  const player = await (await startServer(t, setup('ring'))).join()
  const before = belongings(player)
  const roll = dice(1)
  const pick = choices => choices[roll(choices.length)]
  const anySlot = () => pick([...Object.values(SLOT), roll(INVENTORY_SLOTS), OUTSIDE])
  const moves = [
    () => player.click(CLICK.pickUp, anySlot(), roll(2)),
    () => player.click(pick(Object.values(CLICK)), anySlot(), roll(2)),
    () => player.click(CLICK.swap, anySlot(), pick([roll(9), OFFHAND_BUTTON])),
    () => [[OUTSIDE, 0], [anySlot(), 1], [anySlot(), 1], [OUTSIDE, 2]]
      .forEach(step => player.click(CLICK.drag, ...step)),
    () => player.act(pick([ACTION.dropOne, ACTION.dropStack, ACTION.swapHands])),
    () => player.selectHotbar(roll(9)),
    () => player.send('close_window', { windowId: 0 })
  ]
  for (let round = 0; round < 20; round++) {
    for (let move = 0; move < 15; move++) pick(moves)()
    await player.awaitServerTick()
    assert.deepEqual(belongings(player), before, `after round ${round}`)
  }
})
