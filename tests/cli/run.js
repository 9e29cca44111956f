// Runs the program under test, $FRAY, as a user would.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))
export const program = resolve(root, process.env.FRAY ?? 'build/fray')

export const example = name => join(root, 'examples', `${name}.yml`)

export function fray (args, options = {}) {
  return spawnSync(program, args, { encoding: 'utf8', maxBuffer: Infinity, ...options })
}

// The standard output of a run that must succeed with nothing to complain of.
export function outputOf (args, options) {
  const { status, stdout, stderr } = fray(args, options)
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' })
  return stdout
}

// The standard error of a run that must be turned down as bad usage or bad input.
export function complaintOf (args, options) {
  const { status, stdout, stderr } = fray(args, options)
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' })
  return stderr
}

// A run that may take 200 MB of address space.
export const capped = (...args) => spawnSync(
  'sh', ['-c', 'ulimit -v 200000; exec "$@"', 'sh', program, ...args], { encoding: 'utf8' })

export const cannotBeCapped =
  readFileSync(program).includes('__asan_init') && 'a sanitizer reserves more address space'

export function eventsOf (...args) {
  return outputOf(['fight', '--json', ...args]).trimEnd().split('\n').map(line => JSON.parse(line))
}

// A folder that holds `files` (path to text) and lasts as long as the test `t`.
export function folderWith (t, files) {
  const folder = mkdtempSync(join(tmpdir(), 'fray-'))
  t.after(() => rmSync(folder, { recursive: true }))
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  return folder
}

// JSON is YAML, so a scenario can be given as an object.
export function scenarioFile (t, scenario) {
  const text = JSON.stringify({ rules: 'pvp', ...scenario })
  return join(folderWith(t, { 'scenario.yml': text }), 'scenario.yml')
}
