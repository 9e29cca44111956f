// Recording fights and games, and telling, verifying and refusing the files.
import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { test } from 'node:test'
import { gzipSync } from 'node:zlib'
import { battleFile, easyCampaign } from '../play/tactics_support.js'
import {
  complaintOf, example, folderWith, fray, outputOf, program, root, scenarioFile
} from './run.js'

const parseLines = text => text.trimEnd().split('\n').map(line => JSON.parse(line))
const linesOf = path => parseLines(readFileSync(path, 'utf8'))
const eventsIn = path => parseLines(outputOf(['replay', path, '--json']))
const assertVerifies = path => assert.match(outputOf(['replay', path, '--verify']), /^Verified/)

function record (t, scenario, ...flags) {
  const path = join(folderWith(t, {}), 'fight.replay')
  return { path, output: outputOf(['fight', scenario, '--record', path, ...flags]) }
}

function rewrite (path, change) {
  const lines = linesOf(path)
  change(lines)
  writeFileSync(path, lines.map(line => `${JSON.stringify(line)}\n`).join(''))
}

function differenceIn (path, ...flags) {
  const { status, stdout } = fray(['replay', path, '--verify', '--json', ...flags])
  assert.equal(status, 1)
  return JSON.parse(stdout)
}

// Alex's sword, which does 7 unless it is overridden, lands in ticks 10 and 30.
const twoHits = {
  fighters: [
    { name: 'alex', at: [0, 0, 0], hand: 'diamond_sword' }, { name: 'sam', at: [0, 0, 2] }
  ],
  script: ['wait 10', 'alex attack sam', 'wait 20', 'alex attack sam', 'wait 5']
}
const sharperSwords = { 'swords.yml': 'pvp: {items: {diamond_sword: {damage: 9}}}' }
const firstDamage = path => eventsIn(path).find(({ type }) => type === 'damage').amount

for (const name of ['pvp_crystal', 'pvp_sword', 'mmo_abilities', 'tactics_ford', 'duel_knights']) {
  test(`${name}: its replay gives the fight's events and words, and verifies`, t => {
    const { path, output } = record(t, example(name), '--seed', '5', '--json')
    assert.equal(output, outputOf(['fight', example(name), '--seed', '5', '--json']))
    assert.equal(outputOf(['replay', path, '--json']), output)
    // Tactics wraps its long sentences only when it prints them.
    const words = text => text.replace(/\s+/g, ' ')
    const told = words(outputOf(['fight', example(name), '--seed', '5']))
    assert.equal(words(outputOf(['replay', path])).slice(0, told.length), told)
    assertVerifies(path)
  })
}

test('a replay holds its scenario, overrides and arena, and needs none of the files', t => {
  const folder = folderWith(t, {
    ...Object.fromEntries(Object.entries(sharperSwords)
      .map(([name, text]) => [`mod/${name}`, text])),
    'pit.yml': 'ground: sand\nblocks: [{at: [3, 0, 0], block: gold_block}]',
    'fight.yml': JSON.stringify({ rules: 'pvp', arena: 'pit.yml', ...twoHits })
  })
  const { path } = record(t, join(folder, 'fight.yml'), '--content', join(folder, 'mod'))
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true })
  assert.equal(firstDamage(path), 9)
  const { ground, cubes } = linesOf(path)[1].frames[0].scene.scenery
  assert.equal(ground, 'sand')
  assert.ok(cubes['0,0,0'].blocks.some(({ name }) => name === 'gold_block'))
  assertVerifies(path)
})

test('a combat.yml that an MMO scenario names, --set and --explain are recorded too', t => {
  const folder = folderWith(t, {
    'combat.yml': outputOf(['data', 'combat']),
    'fight.yml': JSON.stringify({ rules: 'mmo', combat: 'combat.yml', ...twoHits })
  })
  const { path, output } = record(t, join(folder, 'fight.yml'),
    '--json', '--explain', '--set', 'fighters.sam.health=77')
  rmSync(join(folder, 'combat.yml'))
  assert.equal(outputOf(['replay', path, '--json']), output)
  assert.match(outputOf(['replay', path]), /sam \(77 health\)/)
  assertVerifies(path)
})

test('after the rules change it is told as it was, and --verify names the first tick', t => {
  const { path } = record(t, scenarioFile(t, twoHits))
  const patch = ['--content', folderWith(t, sharperSwords)]
  assert.match(outputOf(['replay', path, ...patch]), /alex .* sam for 7 /)
  const { status, stdout, stderr } = fray(['replay', path, '--verify', ...patch])
  assert.equal(status, 1)
  assert.match(stdout, /at tick 10, in the event:\n.*"amount":7\.0.*\n.*"amount":9\.0/)
  assert.match(stderr, /fight\.replay:\d+:1: it runs differently from tick 10\n/)
})

test('a replay whose content this program lacks can be watched, but not verified', t => {
  const { path } = record(t, scenarioFile(t, twoHits))
  rewrite(path, ([header]) => { header.scenario.fighters[0].hand = 'ruby_sword' })
  assert.equal(firstDamage(path), 7)
  assert.match(complaintOf(['replay', path, '--verify']), /watched, but not run again.*ruby_sword/)
})

test('--verify opens no file that a replay merely names', t => {
  const arena = join(folderWith(t, { 'flat.yml': 'ground: grass_block' }), 'flat.yml')
  const { path } = record(t, scenarioFile(t, twoHits))
  rewrite(path, ([header]) => { header.scenario.arena = arena })
  assert.match(complaintOf(['replay', path, '--verify']), /lacks a file that its scenario names/)
})

test('--verify finds a changed place, hash or result, each at its tick', t => {
  const at = (lines, tick) => lines[2 + tick]
  for (const [tick, what, change] of [
    [12, 'scene.fighters.1.at', lines => { at(lines, 12).frames[0].scene.fighters[1].at[0] += 1 }],
    [20, 'hash', lines => { at(lines, 20).hash = '0000000000000000' }],
    [35, 'end', lines => { lines.at(-1).end.winner = 'sam' }]
  ]) {
    const { path } = record(t, scenarioFile(t, twoHits))
    rewrite(path, change)
    const verdict = differenceIn(path)
    assert.deepEqual([verdict.verified, verdict.tick, verdict.what], [false, tick, what])
  }
})

test('--verify skips technique events', t => {
  const { path } = record(t, example('pvp_sword'))
  assert.ok(eventsIn(path).some(({ type }) => type === 'technique'))
  rewrite(path, lines => {
    for (const frame of lines.slice(1).flatMap(({ frames }) => frames)) {
      frame.events = frame.events?.filter(({ type }) => type !== 'technique')
    }
    lines[2].frames[0].events = [{ type: 'technique' }, ...lines[2].frames[0].events ?? []]
  })
  assertVerifies(path)
})

test('cut short, plain or compressed, it plays and verifies as far as it goes', t => {
  const { path, output } = record(t, example('pvp_sword'), '--json')
  const whole = readFileSync(path)
  const half = bytes => bytes.subarray(0, bytes.length >> 1)
  for (const bytes of [
    half(whole), half(gzipSync(whole)), Buffer.concat([half(whole), Buffer.alloc(4096)])
  ]) {
    writeFileSync(path, bytes)
    const { status, stdout, stderr } = fray(['replay', path, '--json'])
    assert.equal(status, 0)
    assert.ok(stdout.length > output.length / 4 && stdout.length < output.length)
    assert.ok(output.startsWith(stdout))
    assert.match(stderr, /^The replay is cut short after tick \d+\.\n$/)
    assert.match(outputOf(['replay', path, '--verify']), /^Verified.*\nThe replay is cut short/)
  }
})

test('a name that ends in .gz is compressed, and a BOM, CRLF or blank lines change nothing', t => {
  const path = join(folderWith(t, {}), 'fight.replay.gz')
  const events = outputOf(['fight', example('duel_script'), '--json', '--record', path])
  assert.equal(readFileSync(path).readUInt16BE(), 0x1f8b)
  assert.equal(outputOf(['replay', path, '--json']), events)
  const plain = record(t, example('duel_script')).path
  writeFileSync(plain, `\ufeff${readFileSync(plain, 'utf8').replaceAll('\n', '\r\n\r\n')}`)
  assert.equal(outputOf(['replay', plain, '--json']), events)
})

test('a replay of version 1 is still told and drawn', t => {
  const path = join(root, 'tests/cli/version_1.replay')
  const { source, target, amount } = eventsIn(path).find(({ type }) => type === 'damage')
  assert.deepEqual([source, target, amount], ['alex', 'sam', 7])
  assert.match(outputOf(['replay', path]), /alex \w+ sam for 7/)
  const page = join(folderWith(t, {}), 'fight.html')
  outputOf(['replay', path, '--html', page])
  assert.ok(existsSync(page))
})

test('what is no replay, is from a later version or is damaged is refused, with its line', t => {
  const { path } = record(t, scenarioFile(t, twoHits))
  const lines = readFileSync(path, 'utf8').split('\n')
  const page = `${path}.html`
  for (const [text, complaint] of [
    ['', /this is not a replay/],
    ['rules: pvp\n', /this is not a replay/],
    ['{"tick":0,"type":"swing"}\n', /this is not a replay/],
    [lines[0].slice(0, 40), /:1:1: the replay breaks off in its first line/],
    ['{"fray-replay":2}\n', /:1:1: this replay is of version 2, from a later Fray/],
    [[...lines.slice(0, 3), '{"frames":[{', ...lines.slice(3)].join('\n'), /:4:\d+: .* damaged/],
    [`${lines[0]}\n{"frames":[{"tick":"one"}]}\n`, /:2:1: .* expected a step and its frames/],
    [lines.join('\n').repeat(2), /there is more after its end/]
  ]) {
    writeFileSync(path, text)
    assert.match(complaintOf(['replay', path, '--html', page]), complaint)
    assert.ok(!existsSync(page))
  }
})

test('files past the limits are refused, within 256 MiB of memory', t => {
  const path = join(folderWith(t, {}), 'huge.replay')
  const header = '{"fray-replay":1}\n'
  // A sanitized program reserves far more address space than it uses.
  const cap = readFileSync(program).includes('__asan_init') ? '' : 'ulimit -d 262144;'
  const assertRefused = complaint => {
    const { status, stderr } =
      spawnSync('sh', ['-c', `${cap} exec "$0" replay "$1"`, program, path])
    assert.equal(status, 2)
    assert.match(`${stderr}`, complaint)
  }
  writeFileSync(path, header)
  truncateSync(path, 2 ** 26 + 1)
  assertRefused(/a replay may be at most 64 MiB/)
  for (const [bytes, complaint] of [
    [Buffer.concat([gzipSync(header), ...Array(65).fill(gzipSync(' '.repeat(2 ** 20)))]), /64 MiB/],
    [`${header}{"frames":"${'x'.repeat(2 ** 23)}"}\n`, /:2:1: a line .* at most 8 MiB/],
    [`${header}[${'{},'.repeat(2 ** 21)}0]\n`, /:2:1: a line .* at most 300000 values/],
    [`${header}${'['.repeat(100000)}\n`, /:2:\d+: .* depth/]
  ]) {
    writeFileSync(path, bytes)
    assertRefused(complaint)
  }
})

test('a log that holds escapes cannot drive the terminal', t => {
  const { path } = record(t, scenarioFile(t, twoHits))
  rewrite(path, lines => { lines[1].frames[0].log = [['\x1b]0;owned\x07', ['bold', '\x1b[2J']]] })
  assert.match(outputOf(['replay', path]), /^\?\]0;owned\?\?\[2J\n/)
})

test('an output never replaces its own input, and one that cannot be written is an error', t => {
  const scenario = scenarioFile(t, twoHits)
  const { path } = record(t, scenario)
  assert.match(complaintOf(['fight', scenario, '--record', scenario]), /would write over/)
  assert.match(complaintOf(['replay', path, '--html', path]), /would write over/)
  for (const args of [
    ['fight', scenario, '--record'], ['play', 'duel', example('duel_knights'), '--record'],
    ['play', 'tactics', example('tactics_ford'), '--record'], ['replay', path, '--html']
  ]) {
    const { status, stderr } = fray([...args, `${path}/nowhere`])
    assert.equal(status, 1)
    assert.match(stderr, /nowhere: cannot write the (replay|page)/)
  }
})

// Plays lines of a game, with saves and replays that last as long as the test.
function player (t, ...args) {
  const folder = folderWith(t, {})
  const env = { ...process.env, XDG_DATA_HOME: folder }
  const path = name => join(folder, name)
  const play = (lines, name) => outputOf(
    ['play', ...args, ...(name ? ['--record', path(name)] : [])],
    { env, input: lines.join('\n') })
  return { play, path, env }
}

test('a played tactics battle is recorded with its undo, to its result', t => {
  const { play, path } = player(t, 'tactics', battleFile(t))
  const blows = ['attack dummy', 'attack dummy', 'attack dummy']
  assert.match(
    play(['move 2 2', 'undo', 'dance', 'move 4 2', ...blows, 'end', ...blows], 'a.replay'),
    /Recorded in .*a\.replay\.\n$/)
  assert.match(outputOf(['replay', path('a.replay')]), /taken back[^]*for 4[^]*hero wins in round/)
  const { type, winner, fighters } = eventsIn(path('a.replay')).at(-1)
  assert.deepEqual([type, winner, fighters.hero.at, fighters.dummy.health],
    ['result', 'hero', [4, 2], 0])
  assertVerifies(path('a.replay'))
  rewrite(path('a.replay'), lines => { lines[2].commands[0].at = [1, 3] })
  assert.equal(differenceIn(path('a.replay')).tick, 0)
})

test('a campaign gives a file for each battle: won, given up, left and resumed', t => {
  const { play, path } = player(t, 'tactics', '--seed', '1', ...easyCampaign(t))
  writeFileSync(path('run-2.replay'), 'precious')
  assert.match(play(['use doom', 'pick 1', 'march', 'retreat yes', 'march', 'end'], 'run.replay'),
    /Recorded 3 fights, from .*run\.replay to .*run-4\.replay/)
  assert.equal(readFileSync(path('run-2.replay'), 'utf8'), 'precious')
  play(['use doom'], 'resumed.replay')
  const names = ['run.replay', 'run-3.replay', 'run-4.replay', 'resumed.replay'].map(path)
  assert.deepEqual(names.map(name => linesOf(name).at(-1).end.winner),
    ['hero', 'enemies', null, 'hero'])
  assert.match(outputOf(['replay', names[2]]), /left unfinished/)
  assert.equal(linesOf(names[3])[1].hash, linesOf(names[2]).at(-1).hash)
  assert.match(outputOf(['replay', names[3]]), /\nRound 2\n/)
  names.forEach(assertVerifies)
})

test('a duel on the ladder that is resumed is recorded from where it was left', t => {
  const { play, path } = player(t, 'duel', '--seed', '1')
  play(['chop', 'look', 'chop'])
  play(['why', 'chop', 'chop', 'chop'], 'rat.replay')
  const lines = linesOf(path('rat.replay'))
  assert.deepEqual(lines.flatMap(({ commands }) => commands ?? []), Array(3).fill({ do: 'chop' }))
  assert.equal(lines.at(-1).end.winner, 'you')
  assert.match(outputOf(['replay', path('rat.replay')]), /Your chop[^]*You have \d+ of[^]*You win/)
  assertVerifies(path('rat.replay'))
})

test('a game that is killed leaves a replay of the moves that were made', async t => {
  const { path, env } = player(t)
  const game = spawn(program,
    ['play', 'duel', example('duel_knights'), '--record', path('d.replay')],
    { env })
  game.stdin.write('rest\nskills\n')
  for await (const line of createInterface(game.stdout)) if (line === '> skills') break
  game.kill('SIGKILL')
  await once(game, 'exit')
  assert.match(outputOf(['replay', path('d.replay')]), /rests[^]*cut short after tick \d+\.\n$/)
  assertVerifies(path('d.replay'))
})
