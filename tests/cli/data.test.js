import assert from 'node:assert/strict'
import { test } from 'node:test'
import { complaintOf, eventsOf, folderWith, outputOf, scenarioFile } from './run.js'

test('a key keeps only its own entries', () => {
  assert.match(outputOf(['data']), /diamond_sword:/)
  const shield = outputOf(['data', 'items.shield'])
  assert.match(shield, /shield:/)
  assert.doesNotMatch(shield, /diamond_sword/)
})

test('a mistyped key gets the nearest name', () => {
  assert.match(complaintOf(['data', 'sheild']), /shield/)
})

test('the whole output, given back as an override, changes nothing', t => {
  const all = outputOf(['data'])
  assert.equal(outputOf(['data', '--content', folderWith(t, { 'all.yml': all })]), all)
})

test('an edited entry, given as --content, shows in data and changes a fight', t => {
  const edited = outputOf(['data', 'items.diamond_sword']).replace(/damage: 7\b/, 'damage: 12')
  const folder = folderWith(t, { 'sword.yml': edited })
  assert.match(outputOf(['data', 'diamond_sword', '--content', folder]), /damage: 12\b/)

  const file = scenarioFile(t, {
    fighters: [
      { name: 'ann', at: [0.5, 0, 0.5], hand: 'diamond_sword' },
      { name: 'bob', at: [0.5, 0, 2.5] }
    ],
    script: ['ann attack bob', 'wait 1']
  })
  assert.equal(eventsOf(file, '--content', folder).at(-1).fighters.bob.health, 8)
})

test('a --content folder that is not there is bad input', () => {
  assert.match(complaintOf(['data', '--content', 'absent']), /^absent: /)
})
