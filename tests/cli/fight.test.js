import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import {
  complaintOf, eventsOf, example, folderWith, outputOf, program, scenarioFile
} from './run.js'

const sword = example('pvp_sword')

// Ann faces Bob, two blocks away, with a sword that deals 7.
function faceOff (t, { ann, bob, script = ['ann attack bob', 'wait 1'], content }) {
  return scenarioFile(t, {
    fighters: [
      { name: 'ann', at: [0.5, 0, 0.5], hand: 'diamond_sword', ...ann },
      { name: 'bob', at: [0.5, 0, 2.5], ...bob }
    ],
    script,
    content
  })
}

const firstOf = (events, type) => events.find(event => event.type === type)

test('a seed gives the same fight each time, and the default seed is 1', () => {
  assert.deepEqual(eventsOf(sword), eventsOf(sword, '--seed', '1'))
  assert.notEqual(eventsOf(sword).at(-1).hash, eventsOf(sword, '--seed', '2').at(-1).hash)
})

test('a killing blow is a swing, damage, a death and the result, by name', t => {
  const events = eventsOf(faceOff(t, { ann: { team: 'red' }, bob: { health: 5 } }))
  const both = { tick: 0, source: 'ann', target: 'bob' }
  const { distance, ...swing } = firstOf(events, 'swing')
  assert.deepEqual(swing, { ...both, type: 'swing', kind: 'sweep', outcome: 'landed', charge: 1 })
  assert.ok(Math.abs(distance - 1.7) < 1e-6, 'two blocks, less half of a 0.6 box')
  assert.deepEqual(firstOf(events, 'damage'), {
    ...both, type: 'damage', amount: 7, health: 0, cause: 'melee', critical: false, fresh: true
  })
  assert.deepEqual(firstOf(events, 'death'), { ...both, type: 'death', cause: 'melee' })

  const result = events.at(-1)
  assert.deepEqual(Object.keys(result), ['tick', 'type', 'winner', 'ticks', 'hash', 'fighters'])
  assert.equal(result.winner, 'red')
  assert.match(result.hash, /^[0-9a-f]{16}$/)
  assert.deepEqual(result.fighters.ann, { health: 20, at: [0.5, 0, 0.5] })
})

test('knockback gives the new velocity', t => {
  const { velocity } = firstOf(eventsOf(faceOff(t, {})), 'knockback')
  assert.deepEqual(velocity.map(part => Math.round(part * 1e4) / 1e4 + 0), [0, 0.3608, 0.4])
})

test('an axe on a raised shield is a block and a guard-break', t => {
  const events = eventsOf(faceOff(t, {
    ann: { hand: 'diamond_axe' },
    bob: { offhand: 'shield' },
    script: ['bob hold use', 'wait 10', 'ann attack bob', 'wait 1']
  }))
  const both = { tick: 10, source: 'ann', target: 'bob' }
  assert.deepEqual(firstOf(events, 'block'), { ...both, type: 'block', amount: 9 })
  assert.deepEqual(firstOf(events, 'guard-break'), { ...both, type: 'guard-break', ticks: 100 })
})

test('a worn-out weapon is an item-break, and regeneration is a heal', t => {
  const events = eventsOf(faceOff(t, {
    content: { pvp: { items: { diamond_sword: { durability: 1 } } } },
    script: ['ann attack bob', 'wait 90']
  }))
  assert.deepEqual(firstOf(events, 'item-break'), {
    tick: 0, type: 'item-break', target: 'ann', item: 'diamond_sword', slot: 'hand'
  })
  const { target, amount, health } = firstOf(events, 'heal')
  assert.deepEqual({ target, amount, health }, { target: 'bob', amount: 1, health: 14 })
})

test('nobody is null: the source of a fall, and the winner of a draw', t => {
  const events = eventsOf(faceOff(t, { bob: { at: [5.5, 6, 5.5] }, script: ['wait 30'] }))
  const { source, cause } = firstOf(events, 'damage')
  assert.deepEqual({ source, cause }, { source: null, cause: 'fall' })
  assert.equal(events.at(-1).winner, null)
})

test('a refused line is an event with a reason', t => {
  const refused = firstOf(eventsOf(faceOff(t, { script: ['ann use', 'wait 1'] })), 'refused')
  assert.equal(refused.source, 'ann')
  assert.match(refused.reason, /nothing in either hand/)
})

test("a bot's techniques are named", () => {
  const technique = firstOf(eventsOf(sword), 'technique')
  assert.deepEqual(Object.keys(technique), ['tick', 'type', 'source', 'name'])
  assert.match(technique.name, /^[a-z-]+$/)
})

test('health is printed as it was written, and a position in full', t => {
  const file = faceOff(t, { bob: { health: 18.11, at: [0.1 + 0.2, 0, 5.1] }, script: ['wait 1'] })
  const text = outputOf(['fight', file, '--json'])
  assert.ok(text.includes('"bob":{"health":18.11,"at":[0.30000000000000004,0.0,5.1]}'), text)
})

test('a name with a quote or an accent survives JSON', t => {
  const name = 'zoë"\\'
  const { fighters } = eventsOf(faceOff(t, { bob: { name }, script: ['wait 1'] })).at(-1)
  assert.deepEqual(Object.keys(fighters), ['ann', name])
})

test('the narration ends with the result that the events give', () => {
  const { winner, ticks } = eventsOf(sword, '--seed', '7').at(-1)
  const closing = outputOf(['fight', sword, '--seed', '7']).trimEnd().split('\n').at(-1)
  assert.equal(closing, `${winner} wins after ${ticks / 20} s (${ticks} ticks, seed 7).`)
})

test('the narration mentions a technique once, and counts its uses at the end', () => {
  const uses = eventsOf(sword).filter(event => event.name === 'w-tap' && event.source === 'veteran')
  const text = outputOf(['fight', sword])
  assert.equal(text.match(/veteran uses w-tap/g).length, 1)
  assert.match(text, new RegExp(`^veteran landed .*\\n.* w-tap x${uses.length}\\b`, 'm'))
})

test('colour appears on a terminal, and not in a pipe or under NO_COLOR', () => {
  const escape = '\u001b['
  const onTerminal = env => execFileSync('script', ['-qec', '"$FRAY" fight "$FILE"', '/dev/null'], {
    encoding: 'utf8',
    env: { ...process.env, FRAY: program, FILE: sword, TERM: 'xterm', NO_COLOR: '', ...env }
  })
  assert.ok(onTerminal({}).includes(escape))
  assert.ok(!onTerminal({ NO_COLOR: '1' }).includes(escape))
  assert.ok(!onTerminal({ TERM: 'dumb' }).includes(escape))
  assert.ok(!outputOf(['fight', sword]).includes(escape))
})

test('a fault in the scenario is reported at its file, line and column', t => {
  const cwd = folderWith(t, { 'bad.yml': 'rules: pvp\nfighters:\n  - {name: ann, helth: 3}\n' })
  assert.match(complaintOf(['fight', 'bad.yml'], { cwd }), /^bad\.yml:3:17: .*health/)
})

test('a file that is not there is bad input', () => {
  assert.match(complaintOf(['fight', 'absent.yml']), /^absent\.yml: /)
})
