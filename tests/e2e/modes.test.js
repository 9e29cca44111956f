// mineflayer fights the bot of each mode, and sees it do what that mode is known for.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { game } from './strict/game.js'
import { plainText } from './strict/rules/text.js'
import { changedBlocks } from './strict/view.js'
import { Fighter } from './support/fighter.js'
import { SIDE_BY_SIDE, startServer } from './support/server.js'

// So that neither a shield nor a lack of harm puts off what is waited for.
const EAGER_BOT = { defense: { 'shield-chance': 0 }, 'pot-pvp': { 'potion-percent': 100 } }

const spawned = kind => ({ inbox }) =>
  inbox.all('spawn_entity').some(({ type }) => game.entities[type].name === kind)
const placed = block => ({ inbox }) => inbox.packets.flatMap(changedBlocks)
  .some(({ state }) => game.blocksByStateId[state].name === block)
const exploded = test => ({ inbox }) => inbox.all('explosion').some(({ radius }) => test(radius))
const counted = ({ inbox }) =>
  inbox.all('system_chat').some(({ content }) => /You [1-9].*Bot [1-9]/.test(plainText(content)))

const MODES = {
  crystal_pvp: { hand: 'netherite_sword', 'a blast': exploded(radius => radius >= 5) },
  mace_pvp: { hand: 'mace', 'a wind charge': exploded(radius => radius < 2) },
  pot_pvp: { hand: 'diamond_sword', 'a pot': spawned('splash_potion') },
  uhc: { hand: 'diamond_axe', 'a web': placed('cobweb') },
  boxing: { hand: 'diamond_sword', 'the count': counted },
  sword: { hand: 'diamond_sword' },
  none: { hand: 'diamond_sword' }
}

describe('mineflayer trades blows', SIDE_BY_SIDE, () => {
  for (const [mode, { hand, ...signs }] of Object.entries(MODES)) {
    test(`in ${mode}`, async t => {
      const rounds = { 'countdown-seconds': 0 }
      const server = await startServer(t, { config: { advanced: EAGER_BOT, rounds } })
      const player = await server.join('Alice', Fighter)
      await player.command(`/bot mode ${mode}`)
      await player.spawnBot('hard')
      assert.equal(player.mineflayer.heldItem.name, hand)

      player.startFighting()
      const hurt = matches => player.inbox.first('damage_event', matches)
      await hurt(({ entityId }) => entityId === player.id)
      await hurt(({ sourceCauseId }) => sourceCauseId === player.id + 1)
      for (const [what, seen] of Object.entries(signs)) await player.until(what, () => seen(player))
    })
  }
})
