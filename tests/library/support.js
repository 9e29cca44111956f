// What an embedder and a packager do, for the tests of an installed Fray.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { folderWith, program } from '../cli/run.js'

export const built = name => join(dirname(program), name)

// The standard output of a command that must succeed.
export function run (command, args, { env, ...options } = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args,
    { encoding: 'utf8', maxBuffer: Infinity, env: { ...process.env, ...env }, ...options })
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${error ?? stdout + stderr}`)
  return stdout
}

const examplesUnder = prefix => join(prefix, 'share/fray/examples/embedding')

function checkExamplesIn (folder, env) {
  assert.match(run(join(folder, 'first_fight'), [], { env }), /: Bo has 0\.00 left\n$/)
  const wins = [...run(join(folder, 'own_bot'), [], { env }).matchAll(/wins +(\d+) of 100/g)]
    .map(match => Number(match[1]))
  assert.equal(wins.length, 4)
  assert.ok(wins[0] > 50 && wins[0] > wins[3], `it should do best against EASY: ${wins}`)
}

// Builds the examples in `source` with CMake and these options, and runs them.
export function tryExamplesByCmake (t, source, options) {
  const build = folderWith(t, {})
  run('cmake', ['-G', 'Ninja', '-S', source, '-B', build, ...options])
  run('cmake', ['--build', build])
  checkExamplesIn(build)
}

export function tryExamplesByFindPackage (t, prefix) {
  tryExamplesByCmake(t, examplesUnder(prefix), [`-DCMAKE_PREFIX_PATH=${prefix}`])
}

// The first is linked to the shared library, and the second to the static one.
export function tryExamplesByPkgConfig (t, prefix) {
  const cwd = folderWith(t, {})
  const libraries = dirname(run('find', [prefix, '-name', 'libfray.a']).trim())
  const env = { PKG_CONFIG_PATH: join(libraries, 'pkgconfig'), LD_LIBRARY_PATH: libraries }
  run('sh', ['-ec', `
    cc "$0/first_fight.c" -o first_fight $(pkg-config --cflags --libs fray)
    cc "$0/own_bot.c" -o own_bot -static $(pkg-config --cflags --libs --static fray)`,
  examplesUnder(prefix)], { cwd, env })
  checkExamplesIn(cwd, env)
}

// The installed program must run the fight that its own help suggests, from any folder.
export function tryProgram (t, prefix) {
  const cwd = folderWith(t, {})
  const fray = join(prefix, 'bin/fray')
  const [, example] = run(fray, ['--help'], { cwd }).match(/first fight: fray fight (.*)/)
  assert.equal(example, join(prefix, 'share/fray/examples/pvp_sword.yml'))
  assert.equal(JSON.parse(run(fray, ['sim', example, '-n', '20', '--json'], { cwd })).fights, 20)
}
