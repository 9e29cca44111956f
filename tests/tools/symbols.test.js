import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { program } from '../cli/run.js'

// From an archive, the linker takes the first definition of a name and says nothing of a second.
test('no two source files define the same global name', () => {
  const archives = ['libfray_engine.a', 'libfray_program.a']
    .map(name => join(dirname(program), name))
  const listing = execFileSync('nm', ['--extern-only', '--defined-only', ...archives])
  const names = [...listing.toString().matchAll(/^\S+ [BDRT] (\S+)$/gm)].map(match => match[1])
  assert.ok(names.includes('fray_match_step') && names.includes('campaign_new'))
  assert.deepEqual(names.sort().filter((name, index) => name === names[index - 1]), [])
})
