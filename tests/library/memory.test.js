// Runs starved.c. The built-in content takes over 100,000 allocations, and so is sampled unless
// STARVE_STRIDE=1.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { example, folderWith } from '../cli/run.js'
import { built, run } from './support.js'

const files = {
  'overrides/items/axe.yml': 'pvp: {items: {iron_axe: {damage: 6}}}',
  'pit.yml': '{ground: dirt, blocks: [{at: [2, 0, 2], to: [3, 1, 3], block: stone}]}',
  'combat.yml': 'combat: {min-damage: 2}',
  'pvp.yml': '{rules: pvp, seats: 4, arena: pit.yml, fighters: [{name: a, hand: bow}, {name: b}]}',
  'mmo.yml': `{rules: mmo, combat: combat.yml, script: [a ability dash, wait 5],
    fighters: [{name: a}, {name: b, kind: husk}]}`
}

test('when any one allocation fails, the call says so and leaks nothing', t => {
  const cwd = folderWith(t, files)
  const checked = [...Object.keys(files).map(name => join(cwd, name)),
    example('tactics_ford'), example('duel_knights')]
  const stride = process.env.STARVE_STRIDE ?? '500'
  const output = run(built('starved'), [stride, 'overrides', ...checked],
    { cwd, stdio: ['ignore', 'pipe', 'inherit'] })
  const trials = output.trimEnd().split('\n').map(line => JSON.parse(line))
  const failed = trials.reduce((sum, trial) => sum + trial.reported + trial.didWithout, 0)
  t.diagnostic(`${failed} allocations were failed in turn`)

  assert.deepEqual(trials.filter(trial => trial.wrong > 0), [])
  const inPlay = trials.filter(trial => trial.call === 'play').map(trial => trial.allocations)
  assert.deepEqual(inPlay, [0, 0, 0, 0])
  const reporters = trials.filter(trial => trial.reported > 0).map(trial => trial.call)
  assert.deepEqual(new Set(reporters), new Set([
    'fray_content_load', 'fray_content_yaml', 'fray_check_file', 'fray_scenario_load',
    'fray_scenario_parse', 'fray_match_create', 'fray_match_clone', 'fray_match_spawn'
  ]))
})
