import assert from 'node:assert/strict'
import { test } from 'node:test'
import { eventsOf, example, outputOf } from './run.js'

test('pvp_script: a diamond sword takes 1.89 through diamond armour, once', () => {
  const hits = eventsOf(example('pvp_script')).filter(event => event.type === 'damage')
  assert.deepEqual(hits.map(hit => [hit.amount, hit.health]), [[1.89, 18.11]])
})

test('pvp_motion: 14 ticks of sprint-jumping end where the game puts the runner', () => {
  const result = eventsOf(example('pvp_motion')).at(-1)
  assert.equal(result.ticks, 14)
  const { at } = result.fighters.runner
  for (const [axis, expected] of [0.5, 0.7531999805, 4.2625578782].entries()) {
    assert.ok(Math.abs(at[axis] - expected) < 1e-6, `the runner is at ${at}`)
  }
})

test('pvp_crystal: steve takes 65.17, credited to alex, whose legs are covered', () => {
  const [alex, steve] = eventsOf(example('pvp_crystal')).filter(event => event.type === 'damage')
  assert.deepEqual([steve.source, steve.target, steve.cause], ['alex', 'steve', 'crystal'])
  assert.ok(Math.abs(steve.amount - 65.17) < 0.005)
  assert.ok(alex.amount < steve.amount / 2)
})

test('pvp_supplies: each kind of real-time event has its fields', () => {
  const fields = Object.fromEntries(eventsOf(example('pvp_supplies')).map(
    event => [event.type, Object.keys(event).slice(2).join(' ')]))
  const expected = {
    use: 'source item stage slot',
    cooldown: 'target item ticks',
    effect: 'source target name level ticks',
    totem: 'source target',
    burn: 'source target ticks',
    spawn: 'source kind id at',
    despawn: 'source kind id at',
    splash: 'source potion at',
    teleport: 'target at',
    smash: 'source target fall bonus',
    blast: 'source kind at power',
    push: 'source target velocity',
    'block-change': 'source block state cause at',
    dig: 'source at stage',
    restock: 'target',
    score: 'source target hits',
    refused: undefined
  }
  for (const type in expected) assert.equal(fields[type], expected[type], type)
})

test('pvp_sword: the veteran wins most fights', () => {
  const { wins } = JSON.parse(outputOf(['sim', example('pvp_sword'), '-n', '100', '--json']))
  assert.ok(wins.veteran > 50, `the veteran won ${wins.veteran}`)
})

test('tactics_script: a mace deals 22 and 11, a second swing is refused, and a punch lands', () => {
  const story = eventsOf(example('tactics_script'))
    .filter(event => ['damage', 'refused'].includes(event.type))
  assert.deepEqual(story.map(event => event.reason ?? [event.target, event.amount]),
    [['zombie', 22], ['skeleton', 11], 'not enough AP', ['husk', 1]])
})
