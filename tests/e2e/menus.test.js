// What a player does with no manual, and what an owner does with a text editor and WorldEdit.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { Fighter } from './support/fighter.js'
import { floorOf } from './support/schematic.js'
import { SIDE_BY_SIDE, startServer } from './support/server.js'
import { shieldChance, swordDamage } from './support/setups.js'

/** One hit ends a round. */
const SHORT_ROUNDS = {
  config: { rounds: { 'countdown-seconds': 1 } },
  content: { 'test.yml': { pvp: { ...swordDamage(1000), ...shieldChance(0) } } }
}

const blockUnder = ({ mineflayer, position }) => mineflayer.blockAt(position.offset(0, -1, 0))?.name

describe('mineflayer', SIDE_BY_SIDE, () => {
  test('clicks from joining to a finished first-to-three, and its settings are kept', async t => {
    const server = await startServer(t, SHORT_ROUNDS)
    const player = await server.join('Alice', Fighter)
    await player.rightClick('nether_star')
    await player.click(/^Easy/, /^Arena/, /^Ring/)
    await player.click(/^The bot's gear/, /^No armour/, /^Back/, /^Start/)
    player.startFighting()
    // A round at a time, since one wait may last only so long.
    const ends = () => player.inbox.chat.filter(line => /won round|draw|wins the series/.test(line))
    for (let seen = 0; !/wins the series/.test(ends().at(-1)); seen++) {
      await player.until('a round to end', () => ends().length > seen)
    }
    player.stopFighting()
    await player.inbox.line(/wins the series, 3 to [0-2]/)
    await player.inbox.line(/^Coach/)
    assert.ok(!player.checker.packets.some(({ name }) => name.startsWith('chat_')), 'it typed')

    await player.settled()
    await server.restart('SIGTERM')
    const again = await server.join('Alice', Fighter)
    await again.rightClick('paper')
    await again.inbox.line(/Latest rounds: [WLD]{3,}/)
    await again.rightClick('nether_star')
    await again.button(/^Start\nSword on Easy.*\nfirst to 3 in Ring/)
    await again.click(/^The bot's gear/)
    await again.button(/^Empty\nChestplate/)
  })

  test('lands in a lobby and fights a round in an arena, each from a .schem', async t => {
    const files = {
      'arenas/lobby.schem': floorOf('minecraft:emerald_block', 9),
      'arenas/Gold Pit.schem': floorOf('minecraft:gold_block', 41),
      'arenas/Gold Pit.yml': { spawns: [[20.5, 1, 16.5], [20.5, 1, 24.5]], modes: ['SWORD'] }
    }
    const player = await (await startServer(t, { ...SHORT_ROUNDS, files })).join('Alice', Fighter)
    assert.equal(blockUnder(player), 'emerald_block')
    await player.rightClick('diamond_sword')
    await player.until('to stand on gold', () => blockUnder(player) === 'gold_block')
    assert.deepEqual([player.position.x, player.position.z], [20.5, 16.5])
    player.startFighting()
    await player.inbox.line(/won round 1|Round 1 is a draw/)
    player.stopFighting()
  })

  test('cannot take an item out of a menu, and sees a reload at once', async t => {
    const server = await startServer(t, { config: {} })
    const player = await server.join('Alice', Fighter)
    const bot = player.mineflayer
    await player.rightClick('nether_star')
    await player.click(/^Mace PvP/)
    await player.button(/^Mode: Mace PvP/)
    assert.equal(player.view.cursor, null)
    const inbox = player.listen()
    bot.closeWindow(bot.currentWindow)
    await inbox.first('window_items', ({ windowId }) => windowId === 0)
    assert.equal(player.count('mace'), 0)

    server.fray.write('messages.yml', '\uFEFFmenu:\r\n  bots: "{error}Gegner: %count%"\r\n')
    server.fray.write('config.yml', { bot: { difficulty: 'EXPERT' } })
    const news = player.listen()
    await server.fray.type('reload', /Reloaded/)
    await news.first('window_items')
    await player.rightClick('nether_star')
    await player.button(/^Gegner: 1/)
    await player.button(/^Start\nMace PvP on Expert/)
  })
})
