import assert from 'node:assert/strict'
import { test } from 'node:test'
import { example, outputOf, scenarioFile } from './run.js'

function tallyOf (...args) {
  const { seconds, ...tally } = JSON.parse(outputOf(['sim', '--json', ...args]))
  assert.equal(typeof seconds, 'number')
  return tally
}

// Always won by red, in one tick.
const walkover = {
  fighters: [
    { name: 'ann', team: 'red', at: [0.5, 0, 0.5], hand: 'diamond_sword' },
    { name: 'bob', at: [0.5, 0, 2.5], health: 1 }
  ],
  script: ['ann attack bob', 'wait 1']
}

test('by default it runs 1,000 fights from seed 1, and lists teams that never win', t => {
  const { fights, ticks, draws, wins, seed } = tallyOf(scenarioFile(t, walkover))
  assert.deepEqual({ fights, ticks, draws, wins, seed }, {
    fights: 1000, ticks: 1000, draws: 0, wins: { red: 1000, bob: 0 }, seed: '1'
  })
})

test('the largest seed comes back whole, as a string', t => {
  const seed = '18446744073709551615'
  assert.equal(tallyOf(scenarioFile(t, walkover), '-n', '1', '--seed', seed).seed, seed)
})

test('the seed changes the result, and the number of threads does not', () => {
  const run = (...args) => tallyOf(example('pvp_sword'), '-n', '20', ...args)
  const alone = run('--threads', '1')
  assert.deepEqual(run('--threads', '3'), alone)
  assert.notEqual(run('--seed', '2').ticks, alone.ticks)
})

test('the table has a row for each team and one for draws', t => {
  const lines = outputOf(['sim', scenarioFile(t, walkover), '-n', '8']).split('\n')
  assert.deepEqual(lines.slice(0, 7), [
    'red wins 100.0% (95% interval 67.6% to 100.0%) of the fights.',
    '',
    'Who wins',
    '  Result    Fights   Share    95% interval',
    '  red wins       8  100.0%  67.6 to 100.0%',
    '  bob wins       0    0.0%    0.0 to 32.4%',
    '  draw           0    0.0%    0.0 to 32.4%'
  ])
  assert.match(lines.at(-2), /^8 fights from seed 1\./)
})
