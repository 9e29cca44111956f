import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { folderWith, program, root } from './run.js'

// A command that is meant to fail says so in a comment: `./fray check typo.yml  # exits 2`.
function withExitsChecked (block) {
  return block.replace(/^(.*?)# exits (\d+).*$/gm, 'got=0; $1 || got=$$?; test $$got = $2')
}

// The blocks run in order in one scratch folder, where ./fray is the program under test.
test("every command in the README's tour works", t => {
  const readme = readFileSync(join(root, 'README.md'), 'utf8')
  const tour = readme.split(/^## /m).find(section => section.startsWith('A five-minute tour\n'))
  assert.ok(tour, 'the README has no tour')
  const blocks = [...tour.matchAll(/^```sh\n(.*?)^```$/gms)].map(match => match[1])
  assert.ok(blocks.length > 0, 'the tour has no commands')

  const cwd = folderWith(t, {})
  symlinkSync(program, join(cwd, 'fray'))
  for (const name of ['data', 'examples']) {
    cpSync(join(root, name), join(cwd, name), { recursive: true })
  }
  for (const block of blocks) {
    const { status, stderr } = spawnSync('bash', ['-e', '-c', withExitsChecked(block)], {
      cwd, encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe']
    })
    assert.equal(status, 0, `${block}${stderr}`)
  }
})
