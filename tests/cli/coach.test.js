import assert from 'node:assert/strict'
import { test } from 'node:test'
import { complaintOf, eventsOf, example, outputOf, scenarioFile } from './run.js'

const hastyFight = t => scenarioFile(t, {
  mode: 'sword',
  arena: 'ring',
  fighters: [
    { name: 'hasty', bot: { difficulty: 'expert', attack: { 'swing-charge': 0.5 } } },
    { name: 'sound', bot: 'expert' }
  ]
})

test('--coach follows the same narration with a report on each fighter', t => {
  const file = hastyFight(t)
  const output = outputOf(['fight', '--coach', file])
  const [narration, hasty, sound] = output.split("\nCoach's report on ")
  assert.equal(narration, outputOf(['fight', file]))
  assert.match(hasty, /^hasty\n +Accuracy +\d+%\n.*You swung early on \d+% of your hits/s)
  assert.match(sound, /^sound\n.*No costly habit/s)
})

test('with --json the reports come just before the result, and agree with the events', t => {
  const events = eventsOf('--coach', hastyFight(t))
  const [hasty, sound, result] = events.slice(-3)
  assert.deepEqual([hasty.type, hasty.source, sound.source, result.type],
    ['coach', 'hasty', 'sound', 'result'])
  assert.equal(hasty.tick, result.tick)
  assert.deepEqual(hasty.habits.map(habit => habit.key), ['early-swings'])
  assert.deepEqual(sound.habits, [])

  const given = events.filter(event => event.type === 'damage' && event.source === 'hasty')
  const total = given.reduce((sum, hit) => sum + hit.amount, 0)
  assert.ok(Math.abs(hasty.figures['damage-given'] - total) < 0.01)
  const { tick } = hasty.moments.find(moment => moment.key === 'early-swing')
  const swings = events.filter(event => event.type === 'swing' && event.source === 'hasty')
  assert.ok(swings.find(swing => swing.tick === tick).charge <= 0.9)
})

test('--coach is refused for other rule sets', () => {
  assert.match(complaintOf(['fight', '--coach', example('duel_brawl')]),
    /--coach needs .*rules: pvp/)
})
