// Chat, and the /bot command.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { startServer } from './support/server.js'

const LITERAL = 1
const DIFFICULTIES = ['easy', 'expert', 'hard', 'normal']

/** What a client offers after some words. It completes literals itself, without asking. */
function offersAfter (player, ...words) {
  const { nodes, rootIndex } = player.view.commands
  const childrenOf = node => new Map(node.children.map(index => nodes[index])
    .filter(child => child.flags.command_node_type === LITERAL)
    .map(child => [child.extraNodeData.name, child]))
  const last = words.reduce((node, word) => childrenOf(node).get(word), nodes[rootIndex])
  return [...childrenOf(last).keys()].sort()
}

test('chat reaches everyone, under the name of whoever said it', async t => {
  const server = await startServer(t)
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')]
  alice.say('good luck')
  for (const player of [alice, bob]) assert.match(await player.inbox.line(/good luck/), /Alice/)
})

test('chat stays text, whatever it looks like', async t => {
  const player = await (await startServer(t)).join()
  const messages = [
    '{"text":"x","click_event":{"action":"run_command","command":"/bot spawn"}}',
    '%s %n %1$s \\n <red>',
    'café ⚔ 剣 😀',
    '剣'.repeat(256),
    '😀'.repeat(128)
  ]
  for (const message of messages) {
    const inbox = player.listen()
    player.say(message)
    assert.equal((await inbox.line(/Alice/)).slice(-message.length), message)
  }
})

test('colour codes and control characters in chat reach neither players nor the log', async t => {
  const server = await startServer(t)
  const bystander = await server.join('Alice')
  const speaker = await server.join('Bob')
  speaker.say('§kscrambled\x1b[2J\n<Alice> forged')
  speaker.say('done')
  // A server may clean such a message, or drop whoever sent it, as vanilla does.
  await bystander.until('the message to be handled', () =>
    speaker.isClosed || bystander.inbox.chat.some(line => line.endsWith('done')))
  await bystander.confirmPlaying()
  assert.doesNotMatch(bystander.inbox.chat.join(''), /[§\p{Cc}]/u)
  assert.ok(!server.fray.output.includes('\x1b'))
})

test('the command tree completes each subcommand, difficulty and mode', async t => {
  const player = await (await startServer(t)).join()
  assert.ok(offersAfter(player).includes('bot'))
  for (const verb of ['difficulty', 'mode', 'remove', 'reset', 'spawn']) {
    assert.ok(offersAfter(player, 'bot').includes(verb), verb)
  }
  assert.deepEqual(await player.complete('/bot mode cr'), ['crystal_pvp'])
  for (const verb of ['spawn', 'difficulty']) {
    const offered = await player.complete(`/bot ${verb} `)
    assert.deepEqual(DIFFICULTIES.filter(level => offered.includes(level)), DIFFICULTIES)
  }
})

test('a typo is answered with the word that was meant, and does nothing', async t => {
  const player = await (await startServer(t)).join()
  assert.match(await player.command('/bto spawn'), /\bbot\b/)
  assert.match(await player.command('/bot spwan'), /spawn/)
  assert.match(await player.command('/bot spawn exprt'), /expert/i)
  await player.awaitServerTick()
  assert.equal(player.bot, undefined)
})

test('the difficulty starts as configured, and each player sets their own', async t => {
  const server = await startServer(t, { config: { bot: { difficulty: 'HARD' } } })
  const [alice, bob] = [await server.join('Alice'), await server.join('Bob')]
  assert.match(await alice.command('/bot difficulty easy'), /easy/i)
  assert.match(await alice.command('/bot difficulty'), /easy/i)
  assert.match(await bob.command('/bot difficulty'), /hard/i)
})

test('a player has one bot at most, until they remove it', async t => {
  const player = await (await startServer(t)).join()
  await player.spawnBot()
  await player.spawnBot()
  await player.awaitServerTick()
  assert.equal(player.view.entities.size, 2)

  await player.command('/bot remove')
  await player.until('the bot to leave', () =>
    player.view.entities.size === 1 && player.view.players.size === 1)
  assert.match(await player.command('/bot remove'), /no bot/i)
})
