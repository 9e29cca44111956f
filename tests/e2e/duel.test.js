// Two mineflayer clients duel from the lobby and back, and a third watches.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { describe, test } from 'node:test'
import { Fighter } from './support/fighter.js'
import { isHurt } from './support/player.js'
import { SIDE_BY_SIDE, startServer } from './support/server.js'
import { setup, swordDamage } from './support/setups.js'

function startHall (t) {
  const { config, content } = setup('ring', swordDamage(200))
  const rounds = { 'countdown-seconds': 1, 'first-to': 2 }
  return startServer(t, { config: { ...config, rounds }, content })
}

async function beginDuel (server) {
  const alice = await server.join('Alice', Fighter)
  const bob = await server.join('Bob', Fighter)
  alice.mineflayer.chat('/duel Bob')
  await bob.inbox.line(/Alice challenges you/)
  bob.mineflayer.chat('/duel accept')
  await alice.inbox.line(/You face Bob/)
  return [alice, bob]
}

const untilInLobby = player => player.until('the lobby', () =>
  player.mineflayer.game.gameMode === 'adventure' && player.mineflayer.health > 0)

async function winRound (winner, loser, round) {
  const name = winner.mineflayer.username
  winner.startFighting(loser.mineflayer.username)
  await loser.until('a hit to land', () => isHurt(loser.mineflayer))
  await loser.inbox.line(new RegExp(`${name} won round ${round}`))
  winner.stopFighting()
}

describe('a duel', SIDE_BY_SIDE, () => {
  test('two mineflayer clients fight a whole series, and the winner gets its replay', async t => {
    const server = await startHall(t)
    const [alice, bob] = await beginDuel(server)
    await winRound(alice, bob, 1)
    await winRound(bob, alice, 2)
    await winRound(alice, bob, 3)
    for (const player of [alice, bob]) {
      await player.inbox.line(/Alice wins the series, 2 to 1/)
      await untilInLobby(player)
    }
    assert.doesNotMatch(server.fray.output, /counted as a miss/)

    alice.mineflayer.chat('/replay')
    const [, page] = (await alice.inbox.line(/in a browser/)).match(/: (.*\.html)/)
    assert.match(readFileSync(page, 'utf8'), /Bob/)
  })

  test('a spectator sees both fighters unseen, and one who drops out forfeits', async t => {
    const server = await startHall(t)
    const [alice, bob] = await beginDuel(server)
    const carol = await server.join('Carol')
    await carol.command('/spectate Alice')
    await carol.until('both fighters to appear', () =>
      ['Alice', 'Bob'].every(name => carol.view.playerNamed(name)?.equipment.hand))
    await alice.confirmPlaying()
    assert.equal(alice.view.playerNamed('Carol'), undefined)

    bob.mineflayer.quit()
    await alice.inbox.line(/Bob left, so Alice wins the duel/)
    await untilInLobby(alice)
    await alice.until('the spectator to be back too', () => alice.view.playerNamed('Carol'))
  })
})
