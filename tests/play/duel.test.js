// Duels through the program, with piped input.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { test } from 'node:test'
import {
  eventsOf, example, folderWith, fray, outputOf, program, scenarioFile
} from '../cli/run.js'

const envIn = home => ({ ...process.env, XDG_DATA_HOME: home })

// Returns a function that plays some lines, with saves that last as long as the test.
function player (t) {
  const env = envIn(folderWith(t, {}))
  return (lines, ...flags) => outputOf(['play', 'duel', ...flags], { env, input: lines.join('\n') })
}

const lastBoard = output => output.slice(output.lastIndexOf('-- tick')).split(/^(>|Saved)/m)[0]

// The rat has 50 health, and the short sword chops for 12.
const KILL_THE_RAT = Array(5).fill('chop')

test('duel_script: 6 through two layers, then half to a part beside an empty cell', () => {
  const [first, second] = eventsOf(example('duel_script')).filter(event => event.type === 'damage')
  assert.deepEqual([first.amount, first.part, second.amount], [6, 'head', 6])
  assert.match(second.part, /leg|foot|chest|waist/)
})

test('fray fight narrates each example, within 80 columns, up to its result', () => {
  for (const name of ['duel_script', 'duel_knights', 'duel_giant', 'duel_brawl']) {
    const lines = outputOf(['fight', example(name)]).trimEnd().split('\n')
    assert.match(lines.at(-1), /(wins|No winner) after \d+ ticks/)
    assert.deepEqual(lines.filter(line => line.length >= 80), [])
  }
})

test('as JSON, the giant is climbed, struck, throws the climber and is climbed again', () => {
  const story = eventsOf(example('duel_giant'))
    .map(({ type, part, target }) => type === 'damage' && target === 'giant' ? part : type)
  assert.match(story.join(' '), /climb.* head .*throw damage .*climb.* head /)
})

test('a new game opens on the rat, and tells each blow and why', t => {
  const output = player(t)(['slash rat', 'why'], '--seed', '1')
  assert.match(output, /^Rung 1 of \d+: rat$/m)
  assert.match(output, /^> slash rat\n.*Your slash hits the rat's \w+ for 9\.$/m)
  assert.match(output, /^> why\nTick \d+: /m)
})

test('a typo gets a suggestion, and neither it, a refusal nor a question costs a turn', t => {
  const play = player(t)
  const free = ['slsh rat', 'slash rta', 'shoot', 'help', 'odds', 'hint', 'look', 'gear', 'why']
  const output = play([...free, 'chop'], '--seed', '1')
  assert.match(output, /did you mean 'slash'\?[^]*did you mean 'rat'\?[^]*can shoot/)
  assert.equal(lastBoard(output), lastBoard(play(['chop'], '--seed', '1', '--new')))
})

test('a byte order mark, CRLF, capitals, blank lines and comments change nothing', t => {
  const play = player(t)
  const untidy = ['\ufeffCHOP Rat.\r', '\r', '# now guard\r', '\tBlock  TOP\r']
  assert.equal(lastBoard(play(untidy, '--seed', '1')),
    lastBoard(play(['chop rat', 'block high'], '--seed', '1', '--new')))
})

test('an endless line is refused, and control characters are not echoed', t => {
  const output = player(t)([`chop ${'x'.repeat(1e6)}`, '\x1b[2Jchop', '-', 'chop'])
  assert.match(output, /at most \d+ bytes[^]*Your chop/)
  assert.ok(!output.includes('\x1b'))
})

test('a fight that is left is resumed on the same tick', t => {
  const play = player(t)
  play(['chop', 'duck left', 'quit'], '--seed', '3')
  const resumed = play(['stab'])
  assert.match(resumed, /goes on from where you left it/)
  const unbroken = play(['chop', 'duck left', 'stab'], '--seed', '3', '--new')
  assert.equal(lastBoard(resumed), lastBoard(unbroken))
})

test('a win, its prize and the skills that grew are there in the next run', t => {
  const play = player(t)
  assert.match(play(KILL_THE_RAT, '--seed', '1'), /You win[^]*skills grow[^]*Choose a prize/)
  assert.match(play(['fight', 'take hatchet']), /prize to take first[^]*right hand +hatchet/)
  const output = play(['skills', 'ladder', 'equip short sword in left', 'store gambeson', 'fight'])
  assert.match(output, /small-balanced-right +level 1/)
  assert.match(output, /rat: beaten/)
  assert.match(lastBoard(output), /you, with hatchet and short sword +the goblin/)
  assert.doesNotMatch(lastBoard(output), /\(chest/)
})

test('a beaten rung is named or numbered, and empty hands get a warning', t => {
  const lines = [...KILL_THE_RAT, '1', 'store sword', 'fight 12', 'fight 1']
  const output = player(t)(lines, '--seed', '1')
  assert.match(output, /You hold no weapon[^]*Unknown rung '12'[^]*Rung 1 of 11: rat/)
})

test('each --player has a ladder of their own, and --new starts over', t => {
  const play = player(t)
  play(KILL_THE_RAT, '--seed', '1')
  assert.match(play([], '--player', 'ada'), /Rung 1 /)
  assert.match(play([]), /Choose a prize/)
  assert.match(play([], '--new'), /Rung 1 /)
})

test('a save that needs missing content is refused and kept', t => {
  const env = envIn(folderWith(t, {}))
  const content = folderWith(t, {
    'a.yml': 'duel:\n weapons: {wand: {damage: {stab: 9}}}\n creatures: {challenger: {hand: wand}}'
  })
  outputOf(['play', 'duel', '--content', content], { env, input: '' })
  const { status, stderr } = fray(['play', 'duel'], { env, input: '' })
  assert.equal(status, 2)
  assert.match(stderr, /the item 'wand'/)
  assert.match(outputOf(['play', 'duel', '--content', content], { env, input: '' }), /with wand/)
})

test('the fight in a file is played as its first fighter with no bot', t => {
  const file = scenarioFile(t, {
    rules: 'duel',
    fighters: [
      { name: 'Brand', bot: 'none', health: 10 },
      { name: 'Ada', hand: 'sword' }
    ]
  })
  assert.match(player(t)(['chop brand'], file), /You are Ada[^]*Brand dies[^]*You win/)
})

// Plays the ladder as a person would, by what is printed, until it ends or a rung is lost 5 times.
async function rungsBeaten (t, chooseMove) {
  const game = spawn(program, ['play', 'duel', '--seed', '1'], { env: envIn(folderWith(t, {})) })
  const lines = createInterface({ input: game.stdout })[Symbol.asyncIterator]()
  // The echo of a second, harmless line marks the end of the answer to the first.
  async function say (command) {
    game.stdin.write(`${command}\nwhy 0\n`)
    let answer = ''
    for (let line; (line = await lines.next()).value !== '> why 0';) {
      assert.ok(!line.done, answer)
      answer += `${line.value}\n`
    }
    return answer
  }
  const prizes = ['buckler', 'sword', 'shield', 'mail', 'mail', 'gauntlets', 'coif', 'vam', 'pot']
  let beaten = 0
  let board = await say('status')
  for (let losses = 0; losses < 5 && !board.includes('whole ladder');) {
    board = await say(await chooseMove(board, say))
    if (board.includes('not enough stamina')) board = await say('rest')
    if (board.includes('You win')) {
      await say(`take ${prizes[beaten++] ?? 'potion'}`)
      losses = 0
    }
    losses += board.includes('You lose')
    if (/You (win|lose)/.test(board)) board += await say('fight')
  }
  game.stdin.end()
  assert.deepEqual(await once(game, 'exit'), [0, null])
  return beaten
}

test('one who follows the hints gets from the rat to the top', { timeout: 120000 }, async t => {
  const hinted = async (board, say) => (await say('hint')).match(/would: (.*)/)[1]
  assert.equal(await rungsBeaten(t, hinted), 11)
})

test('one who only ever attacks does not', { timeout: 120000 }, async t => {
  const blindly = board => lastBoard(board).includes('out of your reach') ? 'approach' : 'attack'
  const beaten = await rungsBeaten(t, blindly)
  assert.ok(beaten >= 1 && beaten < 10, `${beaten} rungs`)
})
