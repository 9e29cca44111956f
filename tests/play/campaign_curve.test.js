// Small, seeded runs of `fray campaign`. docs/tactics-campaign.md has the figures of a large one.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { complaintOf, folderWith, outputOf } from '../cli/run.js'

const survey = (...flags) => JSON.parse(outputOf(['campaign', '--json', ...flags]))

function shareWon (battles) {
  const sum = key => battles.reduce((total, battle) => total + battle[key], 0)
  return sum('wins') / sum('fights')
}

const bosses = ({ battles }) => battles.filter(battle => battle.boss)

test('the look-ahead hero wins over 90% of first battles and 40 to 80% of boss fights, and ' +
  'does clearly better than the greedy one', () => {
  const expert = survey('-n', '24', '--bot', 'expert')
  const greedy = survey('-n', '12', '--bot', 'easy')
  assert.equal(expert.finished, 24)
  assert.ok(shareWon(expert.battles.filter(({ battle }) => battle === 1)) > 0.9)
  const share = shareWon(bosses(expert))
  assert.ok(share >= 0.4 && share <= 0.8, `it won ${share} of its boss fights`)
  assert.ok(share > shareWon(bosses(greedy)) + 0.15)
})

test('the counts depend on the seed and not on the threads', () => {
  const run = (seed, threads) =>
    survey('-n', '3', '--bot', 'easy', '--seed', seed, '--threads', threads).battles
  assert.deepEqual(run('5', '1'), run('5', '3'))
  assert.notDeepEqual(run('5', '1'), run('6', '1'))
})

test('an override changes the curve, and the table has a row for each biome', t => {
  const hopeless = 'tactics: {campaign: {biomes: {downs: {extra: {attack: 99, defense: 12, ' +
    'health-percent: 9000}}}}}'
  const folder = folderWith(t, { 'hopeless.yml': hopeless })
  const table = outputOf(['campaign', '-n', '1', '--bot', 'easy', '--content', folder])
  assert.match(table, /^ +0% +- +- +- +- +- +- +The Bramble Downs$/m)
  assert.match(table, /^( +-){7} +The Brink$/m)
  assert.match(table, /0 of 1 finished/)
})

test('an unknown difficulty gets the nearest', () => {
  assert.match(complaintOf(['campaign', '--bot', 'exprt']), /did you mean 'expert'/)
})
