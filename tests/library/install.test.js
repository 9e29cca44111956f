// Installs the build under test, moves the installation, and uses it from there.
import assert from 'node:assert/strict'
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { outputOf } from '../cli/run.js'
import {
  built, run, tryExamplesByFindPackage, tryExamplesByPkgConfig, tryProgram
} from './support.js'

const scratch = mkdtempSync(join(tmpdir(), 'fray-'))
const prefix = join(scratch, 'moved')
before(() => {
  run('cmake', ['--install', built('.'), '--prefix', join(scratch, 'first')])
  renameSync(join(scratch, 'first'), prefix)
})
after(() => rmSync(scratch, { recursive: true }))

const commands = [...outputOf(['--help']).matchAll(/^ {2}([a-z]+) /gm)].map(match => match[1])
const optionsOf = command =>
  [...outputOf([command, '--usage']).matchAll(/\[(--[a-z-]+)/g)].map(match => match[1])
const commandsWithOptions = commands.filter(command => command !== 'help')

test('the program runs the fight that its help suggests', t => tryProgram(t, prefix))

test('the examples build and run by pkg-config', t => tryExamplesByPkgConfig(t, prefix))

test('the examples build and run by find_package', t => tryExamplesByFindPackage(t, prefix))

test('the manual and a systemd unit come with it', () => {
  for (const file of ['README.md', 'docs/embedding.md', 'examples/fray.service', 'copyright']) {
    assert.ok(existsSync(join(prefix, 'share/doc/fray', file)), file)
  }
})

test('the man page has an entry for each option of each command', () => {
  const page = join(prefix, 'share/man/man1/fray.1')
  assert.equal(run('sh', ['-c', 'groff -man -ww -z "$0" 2>&1', page]), '')
  const sections = readFileSync(page, 'utf8').replaceAll('\\-', '-').split('\n.SS ').slice(1)
  assert.deepEqual(sections.map(section => section.split('\n')[0]), commandsWithOptions)
  commandsWithOptions.forEach((command, index) => {
    const entries = [...sections[index].matchAll(/^\.TP\n\.B (?:-., )?(--[a-z-]+)/gm)]
      .map(match => match[1])
    assert.deepEqual([...entries, '--help'].sort(), optionsOf(command).sort())
  })
})

function completionsOf (...words) {
  const script = `source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
    _fray "$1" "\${@: -1}" "\${@: -2:1}"; echo "\${COMPREPLY[@]}"`
  const completion = join(prefix, 'share/bash-completion/completions/fray')
  const offered = run('bash', ['-c', script, completion, join(prefix, 'bin/fray'), ...words])
  return offered.match(/\S+/g) ?? []
}

test('bash completes commands, options and games, and leaves files to the shell', () => {
  assert.deepEqual(completionsOf(''), [...commands, '--version'])
  assert.deepEqual(completionsOf('help', 'si'), ['sim'])
  assert.deepEqual(completionsOf('play', ''), ['tactics', 'duel'])
  assert.deepEqual(completionsOf('fight', 'exam'), [])
  assert.deepEqual(completionsOf('nonsense', '--'), [])
  for (const command of commandsWithOptions) {
    assert.deepEqual(completionsOf(command, '--').sort(), optionsOf(command).sort())
  }
})
