import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { cannotBeCapped, capped, complaintOf, folderWith, fray, outputOf, program } from './run.js'

const good = 'rules: pvp\nfighters: [{name: ann}, {name: bob}]\n'
const bad = 'rules: pvp\nfighters:\n  - {name: ann, hand: diamond_swrod}\n  - {name: bob}\n'

test('a good file is named with its kind', t => {
  const cwd = folderWith(t, { 'duel.yml': good, 'items.yml': outputOf(['data', 'shield']) })
  assert.equal(outputOf(['check', 'duel.yml', 'items.yml'], { cwd }),
    'duel.yml: valid scenario\nitems.yml: valid content\n')
})

test('a bad file gets its line, its column and the nearest valid name', t => {
  const cwd = folderWith(t, { 'bad.yml': bad })
  assert.match(complaintOf(['check', 'bad.yml'], { cwd }), /^bad\.yml:3:23: .*diamond_sword/)
})

test('every file is reported on, and one bad one makes the status 2', t => {
  const cwd = folderWith(t, { 'bad.yml': bad, 'good.yml': good })
  const { status, stdout, stderr } = fray(['check', 'bad.yml', 'absent.yml', 'good.yml'], { cwd })
  assert.equal(status, 2)
  assert.match(stderr, /^bad\.yml:.*\nabsent\.yml: .*\n$/)
  assert.equal(stdout, 'good.yml: valid scenario\n')
})

test("control characters in a good file's name are not printed", t => {
  const cwd = folderWith(t, { 'a\u001bb.yml': good })
  assert.equal(outputOf(['check', 'a\u001bb.yml'], { cwd }), 'a?b.yml: valid scenario\n')
})

test("the server's config is recognised and checked", t => {
  const cwd = folderWith(t, {
    'good.yml': 'server: {port: 25570}\n',
    'bad.yml': 'server: {port: 70000}\n'
  })
  assert.equal(outputOf(['check', 'good.yml'], { cwd }), 'good.yml: valid server config\n')
  assert.match(complaintOf(['check', 'bad.yml'], { cwd }), /^bad\.yml:1:16: .*65535/)
})

test('a scenario that arrives through a pipe is checked whole', () => {
  const pipeline = 'printf %s "$1" | "$0" check /dev/stdin'
  assert.equal(execFileSync('sh', ['-c', pipeline, program, good], { encoding: 'utf8' }),
    '/dev/stdin: valid scenario\n')
})

test('YAML past each limit is refused within 200 MB', { skip: cannotBeCapped }, t => {
  const tenOf = name => `[${Array(10).fill(`*${name}`).join(', ')}]`
  const folder = folderWith(t, {
    'huge.yml': '',
    'deep.yml': `rules: ${'['.repeat(1_000_000)}`,
    'aliases.yml': 'a0: &a0 lol\n' +
      Array.from({ length: 20 }, (_, i) => `a${i + 1}: &a${i + 1} ${tenOf(`a${i}`)}\n`).join(''),
    'values.yml': `fighters: [${'1,'.repeat(2_000_000)}1]`
  })
  truncateSync(join(folder, 'huge.yml'), 2 ** 30)
  const limits = { huge: /4 MiB/, deep: /32/, aliases: /1,?000,?000/, values: /1,?000,?000/ }
  for (const [name, limit] of Object.entries(limits)) {
    const { status, stderr } = capped('check', join(folder, `${name}.yml`))
    assert.equal(status, 2, stderr)
    assert.match(stderr.replace(folder, ''), limit)
  }
})
