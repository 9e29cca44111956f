import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { outputOf, root } from '../cli/run.js'

const read = path => readFileSync(join(root, path), 'utf8')
const proseOf = path => read(path).replace(/^ *```[^]*?^ *```/gm, '')
const manual = readdirSync(join(root, 'docs'))
  .filter(name => name.endsWith('.md')).map(name => `docs/${name}`)

// As GitHub makes them.
const anchorsOf = path => [...proseOf(path).matchAll(/^#+ (.*)/gm)]
  .map(([, heading]) => heading.toLowerCase().replace(/[^\w\- ]/g, '').replaceAll(' ', '-'))

function leadsSomewhere (page, link) {
  const [file, anchor] = link.split('#')
  const target = file ? join(dirname(page), file) : page
  return existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor))
}

test('every link between the pages leads to a file, and to a heading if it names one', () => {
  const dead = ['README.md', 'CONTRIBUTING.md', ...manual].flatMap(page =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)]
      .filter(([, link]) => !leadsSomewhere(page, link)).map(([, link]) => `${page}: ${link}`))
  assert.deepEqual(dead, [])
})

test("the README's table has every page", () => {
  const table = read('README.md').split('\n## Documentation\n')[1]
  assert.deepEqual(manual.filter(page => !table.includes(`(${page})`)), [])
})

test('docs/cli.md has every subcommand', () => {
  const names = [...outputOf(['help']).matchAll(/^ {2}(\w+) /gm)].map(([, name]) => name)
  assert.ok(names.includes('fight'))
  assert.deepEqual(names.filter(name => !read('docs/cli.md').includes(`| \`fray ${name} `)), [])
})
