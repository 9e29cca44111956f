import assert from 'node:assert/strict'
import { closeSync, openSync } from 'node:fs'
import { test } from 'node:test'
import { complaintOf, example, fray, outputOf } from './run.js'

const commands = ['fight', 'sim', 'serve', 'check', 'data']
const script = example('pvp_script')

test('--help lists every command', () => {
  const overview = outputOf(['--help'])
  for (const command of commands) assert.match(overview, new RegExp(`^  ${command} `, 'm'))
  assert.equal(outputOf(['help']), overview)
})

test('no command is bad usage, answered with the overview', () => {
  assert.equal(complaintOf([]), outputOf(['--help']))
})

test('--version prints the name and a version', () => {
  assert.match(outputOf(['--version']), /^fray \d+\.\d+\.\d+\n$/)
})

for (const command of commands) {
  test(`help ${command} is ${command} --help, which offers --content`, () => {
    const help = outputOf(['help', command])
    assert.match(help, new RegExp(`^Usage: fray ${command} `))
    assert.match(help, /--content=DIR/)
    assert.equal(outputOf([command, '--help']), help)
  })
}

test('a mistyped command gets the nearest name', () => {
  assert.match(complaintOf(['figth']), /unknown command 'figth'; did you mean 'fight'\?/)
  assert.match(complaintOf(['help', 'chek']), /did you mean 'check'\?/)
})

test('an option before the command is told where to go', () => {
  assert.match(complaintOf(['--seed', '3', 'fight', script]), /options go after the command/)
})

test('a missing file, a spare argument and an unknown option are bad usage', () => {
  assert.match(complaintOf(['fight']), /name a scenario file/)
  assert.match(complaintOf(['check']), /name at least one file/)
  assert.match(complaintOf(['fight', script, '7']), /unexpected argument '7'/)
  assert.match(complaintOf(['sim', script, '--fast']), /--fast/)
})

test('a second --content is refused, not silently preferred', () => {
  assert.match(complaintOf(['data', '--content', 'a', '--content', 'b']), /give it once/)
})

test('a leading zero does not make a number octal', () => {
  assert.equal(JSON.parse(outputOf(['sim', script, '-n', '010', '--json'])).fights, 10)
})

for (const seed of ['', '-1', '+1', ' 1', '1.5', '0x10', '1e6', '1,000', '18446744073709551616']) {
  test(`'${seed}' is refused as a seed, with the range that would do`, () => {
    const complaint = complaintOf(['fight', script, '--seed', seed])
    assert.ok(complaint.includes(`from 0 to 18446744073709551615 in plain digits, not '${seed}'`))
  })
}

test('zero fights, and zero or a million threads, are refused', () => {
  assert.match(complaintOf(['sim', script, '-n', '0']), /-n takes a number from 1 /)
  assert.match(complaintOf(['sim', script, '--threads', '0']), /from 1 to 1024/)
  assert.match(complaintOf(['sim', script, '--threads', '1000000']), /from 1 to 1024/)
})

test('control characters in an argument never reach the terminal', () => {
  const hostile = 'x\u001b[2J\u009b\u0007'
  for (const args of [
    [hostile],
    ['fight', hostile],
    ['fight', `--${hostile}`],
    ['fight', script, hostile],
    ['fight', script, '--seed', hostile],
    ['fight', script, '--content', hostile],
    ['check', hostile],
    ['data', hostile]
  ]) {
    const complaint = complaintOf(args)
    assert.match(complaint, /\[2J/)
    assert.doesNotMatch(complaint.replaceAll('\n', ''), /\p{Control}/u)
  }
})

test('output that cannot be written is a failure', t => {
  const full = openSync('/dev/full', 'w')
  t.after(() => closeSync(full))
  for (const args of [['--version'], ['fight', '--help'], ['fight', script], ['data']]) {
    const { status, stderr } = fray(args, { stdio: ['ignore', full, 'pipe'] })
    assert.equal(status, 1)
    assert.match(stderr, /^fray: cannot write to standard output/)
  }
})
