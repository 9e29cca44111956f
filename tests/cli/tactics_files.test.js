import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { complaintOf, eventsOf, example, folderWith, outputOf } from './run.js'

const scenarioWith = weapon => `rules: tactics
arena: boards/pit.yml
fighters:
  - {name: hero, at: [0, 0], hand: ${weapon}}
  - {name: brute, kind: dummy, at: [1, 0]}
script: [hero attack brute]
`

const fightOn = (t, arena, weapon = 'breeze_rod') =>
  folderWith(t, { 'fight.yml': scenarioWith(weapon), 'boards/pit.yml': arena })

test('a tactics arena is read from a file beside the scenario, and can be checked alone', t => {
  const folder = fightOn(t, '\ufeffrows:\r\n  - ". . O"\r\n')
  const death = eventsOf(join(folder, 'fight.yml')).find(event => event.type === 'death')
  assert.deepEqual([death.target, death.cause], ['brute', 'void'])
  assert.match(outputOf(['check', join(folder, 'boards/pit.yml')]), /arena/)
})

test('a fault in a tactics arena is placed in the arena file', t => {
  const folder = fightOn(t, 'rows:\n  - "..."\n  - ".."\n')
  for (const file of ['fight.yml', 'boards/pit.yml']) {
    assert.match(complaintOf(['check', join(folder, file)]), /pit\.yml:3:5: this row has 2 tiles/)
  }
})

test('a folder of overrides adds a tactics weapon', t => {
  const content = folderWith(t, {
    'flail.yml': `tactics:
  items:
    flail: {class: weapon, type: blunt, attack: 9, abilities: {stun: 1}}`
  })
  const folder = fightOn(t, 'rows: [..]', 'flail')
  const events = eventsOf(join(folder, 'fight.yml'), '--content', content)
  assert.equal(events.find(event => event.type === 'damage').amount, 9)
  assert.equal(events.find(event => event.type === 'effect').name, 'stun')
})

test('what `data tactics` prints is an override that changes no fight', t => {
  const content = folderWith(t, { 'all.yml': outputOf(['data', 'tactics']) })
  assert.deepEqual(eventsOf(example('tactics_ford'), '--seed', '3', '--content', content),
    eventsOf(example('tactics_ford'), '--seed', '3'))
})
