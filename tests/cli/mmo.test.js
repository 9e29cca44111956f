import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { complaintOf, eventsOf, example, folderWith, fray, outputOf } from './run.js'

const ofType = (events, type) => events.filter(event => event.type === type)

// The example of one hit, with its settings in a file of their own, as a server has them.
function withSettings (t, settings) {
  const scenario = readFileSync(example('mmo_script'), 'utf8')
    .replace(/^combat:\n( .*\n)+/m, 'combat: combat.yml\n')
  const folder = folderWith(t, { 'hit.yml': scenario, 'combat.yml': settings })
  return { scenario: join(folder, 'hit.yml'), settings: join(folder, 'combat.yml') }
}

test('mmo_script: attack 10 against defence 25 is one hit of 8', () => {
  const hits = ofType(eventsOf(example('mmo_script')), 'damage')
  assert.deepEqual(hits.map(hit => [hit.amount, hit.health]), [[8, 92]])
})

test('--explain shows each stat by source, and the working of each hit', () => {
  const told = outputOf(['fight', example('mmo_script'), '--explain'])
  assert.match(told, /attack-damage 10 = 1 base \+ 5 gear \+ 4 scenario\n/)
  assert.match(told, /for 8 .*\n +raw: 10 attack x 1 scaling x 1 force = 10\n/)
  assert.match(told, /armor: x 100 \/ \(100 \+ 25 defence \+ 0 toughness\) = 8\n/)
  assert.doesNotMatch(outputOf(['fight', example('mmo_script')]), /armor:/)
})

test('--explain adds step events to --json, and changes nothing else', () => {
  const explained = eventsOf(example('mmo_hunt'), '--explain')
  assert.ok(ofType(explained, 'step').length > 0)
  assert.deepEqual(explained.filter(event => event.type !== 'step'), eventsOf(example('mmo_hunt')))
})

test('--explain is refused under other rules', () => {
  assert.match(complaintOf(['fight', example('pvp_sword'), '--explain']), /needs .*'rules: mmo'/)
})

test("mmo_combos: a player's keys give all three abilities and both combos", () => {
  const events = eventsOf(example('mmo_combos'))
  assert.deepEqual(ofType(events, 'ability').map(event => [event.name, event.feedback]),
    [['heavy_strike', 'Heavy Strike primed'], ['dash', 'Dash!'], ['guard', 'Guard up']])
  assert.deepEqual(ofType(events, 'combo').map(event => [event.name, event.multiplier]),
    [['dash_to_heavy', 1.25], ['guard_counter', 1.4]])
})

test('the player controller uses the abilities and the combos, and the narration says so', () => {
  const told = ['1', '2', '3'].map(seed => outputOf(['fight', example('mmo_hunt'), '--seed', seed]))
  for (const words of ['readies a heavy strike', 'dashes', 'raises a guard', 'dash to heavy combo',
    'guard counter combo', 'XP']) assert.ok(told.join().includes(words), words)
})

test('sim shows that the abilities win fights', () => {
  const { wins } = JSON.parse(outputOf(['sim', example('mmo_abilities'), '-n', '40', '--json']))
  assert.ok(wins.adept > 3 * wins.novice, JSON.stringify(wins))
})

test("a scenario can be tried against a server's combat.yml", t => {
  const { scenario } = withSettings(t, `combat:
    attack-scaling: 3
    typed_damage: {enabled: false}
    dodge: {enabled: false}`)
  assert.deepEqual(ofType(eventsOf(scenario), 'damage').map(hit => hit.amount), [24])
})

test('a mistake in combat.yml is placed in that file, by check and by fight', t => {
  const { scenario, settings } = withSettings(t, 'combat:\n  min-damage: 1\n  dodje: {}\n')
  for (const args of [['check', settings], ['fight', scenario]]) {
    assert.match(complaintOf(args), /combat\.yml:3:3: .*'dodje'.*did you mean 'dodge'/)
  }
})

test('a value over a hard cap is a warning, and the file is still taken', t => {
  const { settings } = withSettings(t, 'combat:\n  abilities: {guard: {damage_reduction: 1}}\n')
  const { status, stderr } = fray(['check', settings])
  assert.equal(status, 0)
  assert.match(stderr, /combat\.yml:2:\d+: .*over the hard cap, so 0\.8 is used/)
})

test("each of the realm's files may give its version, and a later one is refused", t => {
  for (const name of ['realm.yml', 'mobs.yml', 'areas.yml', 'spawns.yml']) {
    const settings = outputOf(['data', `mmo.${name.replace('.yml', '')}`])
    const file = version =>
      join(folderWith(t, { [name]: `version: ${version}\n${settings}` }), name)
    assert.match(outputOf(['check', file(1)]), /valid realm settings/)
    assert.match(complaintOf(['check', file(2)]), /:1:10: this file is version 2/)
  }
})
