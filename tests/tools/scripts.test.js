// The shell scripts, each run in a scratch copy with stand-ins for the programs that it calls.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { chmodSync, cpSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { folderWith, root } from '../cli/run.js'

// A tree with the real `scripts`, the given `files`, and shell `standIns` in bin/.
function treeWith (t, { scripts, files = {}, standIns = {} }) {
  const programs = Object.entries(standIns)
    .map(([name, body]) => [`bin/${name}`, `#!/bin/sh\n${body}`])
  const tree = folderWith(t, { ...files, ...Object.fromEntries(programs) })
  for (const [path] of programs) chmodSync(join(tree, path), 0o755)
  for (const script of scripts) cpSync(join(root, script), join(tree, script))
  return tree
}

function run (command, args, options) {
  const { status, stdout, stderr } = spawnSync(command, args, { encoding: 'utf8', ...options })
  return { status, stdout, stderr }
}

// Only the stand-ins are on the PATH, so nothing can really be installed.
function install (t, purpose, standIns) {
  const table = '# a comment\nbuild present true\nbuild absent false\ntest other true\n'
  const script = 'tools/install_packages.sh'
  const tree = treeWith(t, { scripts: [script], files: { 'tools/packages.txt': table }, standIns })
  return run(join(tree, script), [purpose], { env: { PATH: join(tree, 'bin') } })
}

const apt = { 'apt-get': 'echo "apt-get $*" >&2', env: 'shift; "$@"' }

test('installing is silent when its purpose lacks nothing', t => {
  assert.deepEqual(install(t, 'test', apt), { status: 0, stdout: '', stderr: '' })
})

test('root installs only what is missing, and says which', t => {
  const { status, stdout, stderr } = install(t, 'build', { ...apt, id: 'echo 0' })
  assert.deepEqual({ status, stdout }, { status: 0, stdout: '' })
  assert.match(stderr, /^Installing .*: absent\napt-get .*update\napt-get .* install absent\n$/)
})

test('anyone else installs through sudo, or is given the command', t => {
  const user = { ...apt, id: 'echo 1000' }
  assert.match(install(t, 'build', { ...user, sudo: 'echo "sudo $*" >&2' }).stderr,
    /^sudo .* install absent$/m)
  const { status, stderr } = install(t, 'build', user)
  assert.equal(status, 1)
  assert.match(stderr, /As root, run: .* install absent\n$/)
})

test('without apt, what is missing is listed', t => {
  const { status, stderr } = install(t, 'build', {})
  assert.equal(status, 1)
  assert.match(stderr, /^Fray needs .*: absent\n/)
})

test('a Node that is too old is named as such', t => {
  const script = 'tools/install_node_packages.sh'
  const node = '[ "$1" = --version ] && echo v12.22.9'
  const tree = treeWith(t, { scripts: [script], standIns: { node } })
  const { status, stderr } = run(join(tree, script), [], { env: { PATH: join(tree, 'bin') } })
  assert.equal(status, 1)
  assert.match(stderr, /^Node v12\.22\.9 is too old/)
})

function launcherWith (t, make) {
  const inputs = [
    'CMakeLists.txt', 'CMakePresets.json', 'cmake/a', 'data/a', 'defaults/a', 'include/a', 'src/a',
    'web/a'
  ]
  const tree = treeWith(t, {
    scripts: ['fray', 'tools/install_packages.sh'],
    files: Object.fromEntries([...inputs, 'tools/packages.txt'].map(path => [path, ''])),
    standIns: { make, built: 'printf "%s|" "${PWD##*/}" "$@"; cat; exit 3' }
  })
  const env = { PATH: `${tree}/bin:${process.env.PATH}` }
  const launch = () => run('../fray', ['a b', ''], { cwd: join(tree, 'src'), env, input: 'typed' })
  return { tree, launch }
}

test('./fray builds once, then passes on its folder, arguments, input and status', t => {
  const { tree, launch } = launcherWith(t, 'cat; echo chatter; cp bin/built build/fray')
  const ran = { status: 3, stdout: 'src|a b||typed' }
  assert.deepEqual(launch(), { ...ran, stderr: 'Building Fray...\n' })
  assert.deepEqual(launch(), { ...ran, stderr: '' })

  utimesSync(join(tree, 'build/fray'), 0, 0)
  assert.deepEqual(launch(), { ...ran, stderr: 'Building Fray...\n' })

  for (const builtIn of ['data/a', 'defaults/a', 'web/a']) {
    utimesSync(join(tree, builtIn), 2 ** 31, 2 ** 31)
    assert.equal(launch().stderr, 'Building Fray...\n', builtIn)
    utimesSync(join(tree, builtIn), 0, 0)
  }
})

test('./fray shows a failed build, and does not run the old program', t => {
  const { launch } = launcherWith(t, 'cp bin/built build/fray; echo broken; exit 2')
  assert.deepEqual(launch(), { status: 1, stdout: '', stderr: 'Building Fray...\nbroken\n' })
})

function checkGenerated (t, committed) {
  const script = 'tools/check_generated.sh'
  const generator = "require('fs').writeFileSync('src/generated/table.h', 'fresh')"
  const files = { 'package.json': '{}', 'data/a': '', 'tools/generate_table.js': generator }
  const tree = treeWith(t, { scripts: [script], files: { ...files, ...committed } })
  const { status } = run(join(tree, script))
  return { status, table: readFileSync(join(tree, 'src/generated/table.h'), 'utf8') }
}

test('a stale or orphaned generated file fails the check, which leaves it alone', t => {
  const fresh = { 'src/generated/table.h': 'fresh' }
  assert.equal(checkGenerated(t, fresh).status, 0)
  assert.equal(checkGenerated(t, { ...fresh, 'src/generated/orphan.h': '' }).status, 1)
  const stale = { 'src/generated/table.h': 'stale' }
  assert.deepEqual(checkGenerated(t, stale), { status: 1, table: 'stale' })
})

test('builds that differ on one seed fail the determinism check', t => {
  const eachSeed = event => `shift; for seed; do ${event}; echo '{"type":"result"}'; done`
  const standIns = {
    steady: eachSeed('echo same'),
    drifting: eachSeed('[ "$seed" = 42 ] && echo other || echo same'),
    silent: 'true'
  }
  const cwd = treeWith(t, { scripts: [], files: { 'examples/a.yml': '' }, standIns })
  const compare = (...programs) =>
    run(process.execPath, [join(root, 'tools/check_determinism.js'), ...programs], { cwd })
  assert.equal(compare('bin/steady', 'bin/steady').status, 0)
  assert.equal(compare('bin/silent', 'bin/silent').status, 1)
  const { status, stderr } = compare('bin/steady', 'bin/drifting')
  assert.equal(status, 1)
  assert.match(stderr, /^examples\/a\.yml with seed 42 first differs/)
})
