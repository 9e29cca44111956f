// The programs of `make bench` still run, whatever their speed. `make sanitize` runs blast_bench,
// which in this build would take a link-time optimisation of the whole engine.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { folderWith } from '../cli/run.js'
import { built, run } from '../library/support.js'

const figuresOf = (program, ...args) => JSON.parse(run(built(program), args))

test('realm_bench runs', () => {
  assert.ok(figuresOf('realm_bench', '1', '1').mobs > 0)
})

test('realm_server_bench runs', t => {
  const { spread, crowded } = figuresOf('realm_server_bench', folderWith(t, {}), '20')
  assert.ok(spread.kb_a_second_each > 0 && crowded.kb_a_second_each > 0)
})
