// What the libraries and their headers show to a program.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { folderWith, root } from '../cli/run.js'
import { built, run } from './support.js'

const read = path => readFileSync(join(root, path), 'utf8')
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(match => match[1]).sort()
const promised = read('tests/library/exports.txt').trimEnd().split('\n')
const headers = readdirSync(join(root, 'include/fray'))

for (const [library, table] of [['libfray.so', '--dynamic'], ['libfray.a', '--extern-only']]) {
  test(`${library} exports the names in exports.txt, and no others`, () => {
    const listing = run('nm', [table, '--defined-only', built(library)])
    assert.deepEqual(namesIn(listing, /^\S+ \w (\S+)$/gm), promised)
  })
}

test('each is declared under a comment, and called by a test', () => {
  const header = read('include/fray/fray.h')
  assert.deepEqual(namesIn(header, /\*\/\nFRAY_API [^(]*\b(\w+)\(/g), promised)
  const tests = readdirSync(join(root, 'tests/unit/api'))
    .map(name => read(`tests/unit/api/${name}`)).join()
  assert.deepEqual(promised.filter(name => !tests.includes(`${name}(`)), [])
})

// By name, the parts of each type and call: enumerators, members, or the types of a signature.
function declarations () {
  const code = headers.map(name => read(`include/fray/${name}`)).join('')
    .replace(/\/\*[^]*?\*\/|^#.*/gm, '').replace(/\s+/g, ' ')
  const types = [...code.matchAll(/typedef (enum|struct) (\w+) \{(.*?)\} \2;/g)]
    .map(([, kind, name, body]) => [name, body.split(kind === 'enum' ? ',' : /[;}]/)])
  const calls = [...code.matchAll(/(?:FRAY_API|typedef) ([\w *]+?)(\w+)\((.*?)\);/g)]
    .map(([, result, name, list]) => [name, [result, ...list.split(/\w+(?:,|$)/)]])
  return new Map([...types, ...calls]
    .map(([name, parts]) => [name, parts.map(part => part.trim()).filter(Boolean)]))
}

test('the headers only add to what release 1.0 declared', () => {
  const today = declarations()
  for (const line of read('tests/library/declarations_1.0.txt').trimEnd().split('\n')) {
    const [, name, growth, released] = line.match(/^(\w+)(\+?): (.*)/)
    const parts = released.split('; ')
    assert.deepEqual(today.get(name)?.slice(0, growth ? parts.length : Infinity), parts, name)
  }
})

test('the library has no variable of its own, and needs only libc and libyaml', () => {
  const sections = run('size', ['-A', built('libfray.a')])
  assert.match(sections, /^\.text +[1-9]/m)
  assert.deepEqual(namesIn(sections, /^(\.t?(?:data(?!\.rel\.ro)|bss)\S*) +[1-9]/gm), [])
  const needed = namesIn(run('readelf', ['--dynamic', built('libfray.so')]), /NEEDED.*\[(.*)\.so/g)
  assert.deepEqual(needed.filter(name => !/^(libc|libm|libyaml|ld-linux)\b/.test(name)), [])
})

const strictly = ['-Wall', '-Wextra', '-Wpedantic', '-Wshadow', '-Werror', `-I${root}/include`]

test('each header stands alone in C11 and in C++11', () => {
  const files = headers.map(name => join(root, 'include/fray', name))
  run('cc', ['-std=c11', '-xc', '-fsyntax-only', ...strictly, ...files])
  run('c++', ['-std=c++11', '-xc++', '-fsyntax-only', ...strictly, ...files])
})

test('the first example links and runs as C++', t => {
  const program = join(folderWith(t, {}), 'example')
  run('c++', [...strictly, '-xc++', join(root, 'examples/embedding/first_fight.c'),
    '-xnone', built('libfray.a'), '-lyaml', '-o', program])
  assert.match(run(program, []), /Bo has 0\.00 left/)
})

test('the guide starts with that example, which is 30 lines at most', () => {
  const example = read('examples/embedding/first_fight.c')
  assert.equal(read('docs/embedding.md').match(/```\w*\n([^]*?)```/)[1], example)
  assert.ok(example.trimEnd().split('\n').length <= 30)
})
