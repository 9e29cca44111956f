// `fray sim` under mpirun: as a user with no privileges, and on this machine alone.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, copyFileSync, readFileSync, symlinkSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { test } from 'node:test'
import { withoutTimings } from '../cli/lab_support.js'
import { example, folderWith, outputOf, program } from '../cli/run.js'

const NOBODY = 65534
const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {}
const wholeBuild = ['fray', 'fray_mpi.so']
const launch = [
  '-n', '2', '--host', 'localhost:2', '--oversubscribe', '--bind-to', 'none',
  '--mca', 'plm', 'isolated', '--mca', 'pml', 'ob1', '--mca', 'btl', 'self,vader',
  '--mca', 'oob_tcp_if_include', 'lo', '--mca', 'mpi_yield_when_idle', '1'
]

// That user may not be able to read the build, so it gets a copy.
function sharedFolder (t, built) {
  const folder = folderWith(t, {})
  chmodSync(folder, 0o777)
  const files = [...built.map(name => join(dirname(program), name)),
    example('duel_knights'), example('pvp_sword')]
  for (const file of files) {
    copyFileSync(file, join(folder, basename(file)))
    chmodSync(join(folder, basename(file)), 0o755)
  }
  return folder
}

function mpirun (folder, args) {
  const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder }
  return spawnSync('mpirun', [...launch, './fray', 'sim', ...args],
    { cwd: folder, env, encoding: 'utf8', timeout: 60000, ...user })
}

for (const args of [
  ['pvp_sword.yml', '-n', '41'],
  ['duel_knights.yml', '--vary', 'mace.weight=14,16', '--error', '4%'],
  ['duel_knights.yml', '--find', 'Aldric.health=60..160', '-n', '101']
]) {
  test(`1 thread, 2 threads and 2 ranks give the same JSON and page: ${args.join(' ')}`, t => {
    const cwd = sharedFolder(t, wholeBuild)
    const page = name => readFileSync(join(cwd, name), 'utf8')
    const onThreads = count => withoutTimings(
      outputOf(['sim', ...args, '--json', '--threads', count, '--html', 'threads.html'], { cwd }))
    const { status, stdout, stderr } = mpirun(cwd, [...args, '--json', '--html', 'ranks.html'])
    assert.equal(status, 0, stderr)
    assert.deepEqual(withoutTimings(stdout), onThreads('1'))
    assert.deepEqual(withoutTimings(stdout), onThreads('2'))
    assert.equal(page('ranks.html'), page('threads.html'))
  })
}

test('an installed program finds the module where it was installed', t => {
  const cwd = sharedFolder(t, [])
  execFileSync('cmake', ['--install', dirname(program), '--prefix', cwd])
  symlinkSync('bin/fray', join(cwd, 'fray'))
  const { status, stdout, stderr } = mpirun(cwd, ['duel_knights.yml', '-n', '2', '--json'])
  assert.equal(status, 0, stderr)
  assert.doesNotThrow(() => JSON.parse(stdout), 'two ranks print one result')
})

test("the tables have no colour codes under mpirun, whose output is often a job's log", t => {
  const { stdout } = mpirun(sharedFolder(t, wholeBuild), ['duel_knights.yml', '-n', '2'])
  assert.match(stdout, /^Who wins\r?$/m)
})

test('the program does not link Open MPI, and misses its module only under mpirun', t => {
  assert.doesNotMatch(execFileSync('ldd', [program]).toString(), /libmpi/)
  const cwd = sharedFolder(t, ['fray'])
  const args = ['sim', 'duel_knights.yml', '-n', '2']
  assert.equal(spawnSync('./fray', args, { cwd }).status, 0)
  const { status, stderr } = mpirun(cwd, args.slice(1))
  assert.equal(status, 1)
  assert.match(stderr, /install libopenmpi-dev and build again/)
})
