// The questions that `fray sim` answers, and the forms of its answers.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as pause } from 'node:timers/promises'
import { coinFile, findingsOf, hostileFile, withoutTimings } from './lab_support.js'
import { complaintOf, example, folderWith, fray, outputOf, program, scenarioFile } from './run.js'

const knights = example('duel_knights')
const CRITICAL = 'hero.stats.critical-percent'

function assertCovers ({ low, high }, truth) {
  assert.ok(low <= truth && truth <= high, `${truth} is outside ${low} to ${high}`)
}

// Runs a command that the lab printed, as a user who pasted it would.
const pasted = command => execFileSync('sh', ['-c', `${command} --json`], {
  encoding: 'utf8', env: { ...process.env, PATH: `${dirname(program)}:${process.env.PATH}` }
})

test('it gives damage by source, resources used, technique rates and the length', t => {
  const findings = findingsOf(scenarioFile(t, {
    fighters: [
      { name: 'ann', at: [0.5, 0, 0.5], hand: 'diamond_sword' },
      { name: 'bob', at: [0.5, 0, 2.5], hand: 'golden_apple' }
    ],
    script: ['bob hold use', 'wait 39', 'ann attack bob', 'wait 1']
  }), '-n', '5')
  assert.deepEqual(findings.damage,
    [{ fighter: 'ann', team: 'ann', name: 'melee', times: 1, 'fights-with': 1, amount: 7 }])
  assert.deepEqual(findings.resources.map(row => [row.fighter, row.name, row.times]),
    [['bob', 'golden_apple', 1]])
  assert.deepEqual([findings.length.unit, findings.length.median], ['seconds', 2])
  assert.equal(findings.answer, 'Nobody wins: every fight is a draw.')

  const [criticals] = findingsOf(coinFile(t, 30), '-n', '4000').techniques
  assert.ok(criticals.name === 'critical hits' && Math.abs(criticals.times - 0.3) < 0.025)
})

test("a bot's critical hits and blocks each have one row", () => {
  const { techniques } = findingsOf(example('pvp_sword'), '-n', '10')
  const names = techniques.map(row => row.name).filter(name => /crit|shield|block/.test(name))
  assert.deepEqual([...new Set(names)].sort(), ['blows blocked', 'critical hits'])
})

test('--error runs until the interval is that tight, and -n caps it', t => {
  const tight = findingsOf(coinFile(t, 30), '--error', '0.5%')
  const { value, low, high } = tight.results[0].share
  assert.ok(value - low <= 0.005 && high - value <= 0.005 && high - low > 0.009)
  assert.equal(tight['stopped-by'], 'error')
  assert.match(outputOf(['sim', coinFile(t, 30), '--error', '0.5%', '-n', '150']),
    /150 fights from seed 1, too few to bring every interval within 0.5 points/)
})

test('--vary gives the rate at each value, and its change on paired seeds', t => {
  const { points } = findingsOf(coinFile(t, 30), '--vary', `${CRITICAL}=28..32:2`, '-n', '2000')
  assert.deepEqual(points.map(point => point.value), [28, 30, 32])
  assert.ok(points[0].change.high < 0 && points[1].change.value === 0 && points[2].change.low > 0)
  assertCovers(points[2].change, 0.02)
})

test('--vary takes two keys, of the scenario or of the content', t => {
  const { points } = findingsOf(coinFile(t, 0), '-n', '5',
    '--vary', 'dummy.health=6,8', '--vary', 'iron_sword.attack=5,6,8')
  assert.deepEqual(points.map(row => [row.value, row['second-value'], row.draws]),
    [[6, 5, 1], [6, 6, 0], [6, 8, 0], [8, 5, 1], [8, 6, 1], [8, 8, 0]])
})

test('--compare gives before and after across many scenarios, and lists the patch', t => {
  const patch = folderWith(t, { 'p.yml': 'tactics: {items: {iron_sword: {attack: 7}}}' })
  const findings = findingsOf(knights, coinFile(t, 30), '--compare', patch, '-n', '200')
  const [duel, coin] = findings.scenarios
  assert.deepEqual([duel.verdict, coin.verdict, coin.after.value], ['untouched', 'up', 1])
  assert.deepEqual(duel.after, duel.before)
  assertCovers(coin.change, 0.7)
  assert.deepEqual(findings.patch,
    [{ key: 'tactics.items.iron_sword.attack', before: 6, after: 7 }])
  assert.match(findings.answer, /^The patch moves 1 of 2 scenarios/)
})

test('a grid says 100% only of every fight, and 0% only of none', t => {
  const table = outputOf(['sim', coinFile(t, 0), '--for', 'hero', '--vary', 'dummy.health=1,7,99',
    '--vary', `${CRITICAL}=0,100`, '-n', '9'])
  assert.match(table, /^ +1 +100% +100%\n +7 +0% +100%\n +99 +0% +0%$/m)
  assert.match(outputOf(['sim', knights, '-n', '600', '--vary', 'Aldric.health=30,190',
    '--vary', 'mace.weight=14,15']), /^ +30 .*<1%.*\n +190 .*>99%/m)
})

const loadouts = 'loadouts:\n  frail: {health: 5}\n  plain: {}\n  twin:\n  huge: {health: 900}\n'

test('--round-robin gives a matrix and ratings, and flags the best and the worst', t => {
  const file = join(folderWith(t, { 'l.yml': loadouts }), 'l.yml')
  const { ratings, matchups } = findingsOf(knights, '--round-robin', file, '-n', '50')
  assert.deepEqual(ratings.map(row => row.flag),
    ['beats everything', null, null, 'loses to everything'])
  assert.deepEqual([ratings[0].loadout, ratings[3].loadout], ['huge', 'frail'])
  assert.equal(matchups.length, 12)
  const mirror = matchups.find(row => row.loadout === 'plain' && row.against === 'twin')
  assert.equal(mirror.wins + mirror.losses + mirror.draws, 100)
  assertCovers(mirror.score, 0.5)
})

test('the worked example: the lance beat everything; now it and the spear can be beaten', () => {
  const tournament = (...args) =>
    findingsOf(knights, '--round-robin', example('lab/duel_weapons'), '-n', '40', ...args)
  assert.match(tournament('--content', join(dirname(knights), 'lab/before')).answer,
    /^lance beats everything/)
  const { matchups } = tournament()
  for (const weapon of ['lance', 'spear']) {
    assert.ok(matchups.some(row => row.loadout === weapon && row.score.high < 0.5), weapon)
  }
})

test('a loadout file reads the same with a BOM and CRLF, and its faults have their lines', t => {
  const folder = folderWith(t, {
    'clean.yml': loadouts,
    'windows.yml': `\ufeff${loadouts.replace('loadouts', 'Loadouts').replaceAll('\n', '\r\n\r\n')}`,
    'typo.yml': 'loadouts:\n  a: {hand: sword}\n  b: {hnad: mace}\n'
  })
  const run = name => [knights, '--round-robin', join(folder, name), '-n', '3']
  assert.deepEqual(findingsOf(...run('windows.yml')).ratings,
    findingsOf(...run('clean.yml')).ratings)
  assert.match(complaintOf(['sim', ...run('typo.yml')]), /typo.yml:3:\d+: .*did you mean 'hand'/)
})

test('against creatures, loadouts take turns on the same seeds', t => {
  const findings = findingsOf(coinFile(t, 0), '--round-robin', 'stats.critical-percent=20,60')
  assert.equal(findings['face-to-face'], false)
  const [best] = findings.matchups
  assert.deepEqual([best.loadout, best.losses], ['60', 0])
  assertCovers(best.score, 0.7)
})

test('--find finds a known answer, and says when there is none', t => {
  const search = (...args) => findingsOf(coinFile(t, 0), '--find', ...args)
  const { found } = search(`${CRITICAL}=0..100`, '--target', '35%', '-n', '3000')
  assertCovers(found, 35)
  assert.ok(Math.abs(found.value - 35) <= 1 && found.high - found.low <= 6)
  assert.match(search(`${CRITICAL}=0..20`).answer, /wins less than 50% at both ends/)
  assert.match(search('iron_sword.attack=1..20').answer, /jumps from 0.0% at 6 to 100.0% at 7/)
})

test('--find makes a mirror match even where the two are alike', () => {
  const { found } = findingsOf(knights, '--set', 'Berengar.hand=sword', '-n', '150',
    '--find', 'Berengar.health=50..190')
  assertCovers(found, 100)
  assert.ok(found.high - found.low < 30)
})

test('--worth gives the gain for a point, and lowers a stat that cannot rise', t => {
  const { stats } = findingsOf(coinFile(t, 30), '--worth', '-n', '2000')
  const stat = name => stats.find(row => row.stat === name)
  assertCovers(stat('stats.luck').gain, 0.05)
  assertCovers(stat('stats.attack').gain, 0.7)
  assert.equal(stat('stats.speed').verdict, 'no change')
  assertCovers(findingsOf(coinFile(t, 30), '--stat', `${CRITICAL}=20`).stats[0].gain, 0.01)
  const most = findingsOf(knights, '--set', 'Aldric.skills.dodge=20', '-n', '1',
    '--stat', 'Aldric.skills.dodge')
  assert.equal(most.stats[0].step, -2)
  assert.match(findingsOf(coinFile(t, 100), '--worth', '-n', '9').answer, /Make it a closer fight/)
})

const armed = { hand: 'iron_sword', armor: ['iron_boots'] }
const ruleSets = {
  pvp: { mode: 'SWORD', fighters: [{ name: 'a', ...armed }, { name: 'b', ...armed }] },
  mmo: { fighters: [{ name: 'a', ...armed }, { name: 'b', ...armed }] },
  tactics: { fighters: [{ name: 'a', bot: 'EASY', ...armed }, { name: 'b', kind: 'husk' }] },
  duel: { fighters: [{ name: 'a', kind: 'bandit' }, { name: 'b', kind: 'goblin' }] }
}

for (const [rules, scenario] of Object.entries(ruleSets)) {
  test(`${rules}: each question gives the same JSON on one thread and on two`, t => {
    const file = scenarioFile(t, { rules, ...scenario })
    for (const question of [[], ['--vary', 'a.health=5,15'], ['--find', 'a.health=1..300'],
      ['--round-robin', 'health=5,15'], ['--compare', folderWith(t, {})], ['--worth']]) {
      const run = threads => findingsOf(file, ...question, '-n', '6', '--threads', threads)
      const alone = run('1')
      assert.deepEqual(run('2'), alone)
      assert.ok(alone.damage.length > 0 && alone.seeds.length > 0)
      assert.equal(Object.values(alone.wins).reduce((a, b) => a + b, alone.draws), alone.fights)
    }
  })

  test(`${rules}: --worth starts each stat from the value that it really has`, t => {
    const file = scenarioFile(t, { rules, ...scenario })
    const settings = findingsOf(file, '--worth', '-n', '1').stats
      .flatMap(row => ['--set', `a.${row.stat}=${row.value}`])
    assert.deepEqual(findingsOf(file, '-n', '8', ...settings).damage,
      findingsOf(file, '-n', '8').damage)
  })
}

test("a content key is changed even where the scenario's own `combat` lies over it", t => {
  const file = scenarioFile(t, { rules: 'mmo', combat: { 'attack-scaling': 1 }, ...ruleSets.mmo })
  const { points } = findingsOf(file, '--vary', 'attack-scaling=0.3,5', '-n', '4')
  assert.ok(points[0].length > 2 * points[1].length)
})

test('its command gives the same findings, and each seed gives the fight described', t => {
  const findings = findingsOf(hostileFile(t), '--set', '=1+1.armor=[helm, gambeson]', '-n', '40',
    '--seed', '7', '--round-robin', 'inventory=[dagger],[{item: potion, count: 1}]')
  assert.deepEqual(withoutTimings(pasted(findings.command)), findings)
  assert.deepEqual(findings.seeds.map(row => row.fight), ['typical', 'closest', 'biggest upset'])
  for (const { command, winner, length, margin } of findings.seeds) {
    const result = JSON.parse(pasted(command).trimEnd().split('\n').at(-1))
    assert.deepEqual([result.winner, result.ticks], [winner, length])
    assert.ok(Math.abs(result.fighters[winner].health - 100 * margin) < 0.01)
  }
})

test('Ctrl-C gives the results so far, and a command that repeats them', async t => {
  const child = spawn(program, ['sim', coinFile(t, 30), '-n', '1000000000000', '--json'])
  t.after(() => child.kill('SIGKILL'))
  let output = ''
  child.stdout.on('data', text => { output += text })
  // It holds back SIGINT, SIGUSR1 and SIGTERM from the moment that it begins to fight.
  const status = `/proc/${child.pid}/status`
  while (!/SigBlk:\s+0+4202$/m.test(readFileSync(status, 'utf8'))) await pause(5)
  child.kill('SIGINT')
  assert.deepEqual(await once(child, 'close'), [0, null])
  const findings = withoutTimings(output)
  assert.equal(findings['stopped-by'], 'interrupt')
  assert.deepEqual({ ...withoutTimings(pasted(findings.command)), 'stopped-by': 'interrupt' },
    findings)
})

test('CSV has a row for each value, with the interval in columns of its own', t => {
  const csv = outputOf(['sim', coinFile(t, 0), '--vary', `${CRITICAL}=-5,100`, '--csv', '-'])
  const [header, ...rows] = csv.trimEnd().split('\n').map(line => line.split(','))
  assert.deepEqual(header.slice(0, 5),
    ['table', 'value', 'win-rate', 'win-rate-low', 'win-rate-high'])
  assert.deepEqual(rows.slice(0, 2).map(row => row.slice(0, 3)),
    [['points', '-5', '0'], ['points', '100', '1']])
  assert.ok(rows.every(row => row.length === header.length))
})

test('a fighter named </script> or =1+1 stays text in the CSV', t => {
  const file = hostileFile(t)
  const csv = outputOf(['sim', file, '-n', '20', '--csv', '-'])
  assert.ok(csv.includes(",'=1+1,") && csv.includes(',</script><img src=x onerror=alert(1)>,'))
  assert.doesNotMatch(csv, /(^|,)"?[=+@]/m)
  const renamed =
    outputOf(['sim', file, '--set', 'fighters.0.name=\'@a,"b"\'', '--csv', '-', '-n', '1'])
  assert.ok(renamed.includes(',"\'@a,""b""",'))
})

test('columns line up whatever the width of the characters in a name', t => {
  const table = outputOf(['sim', coinFile(t, 100), '-n', '1', '--set', 'dummy.team=案山子案山子'])
  assert.match(table, /^ {2}hero wins {15}1 .*\n {2}案山子案山子 wins {7}0 /m)
})

test('a file that cannot be written is found before the run, and bad input writes none', t => {
  const folder = folderWith(t, {})
  const { status, stderr } =
    fray(['sim', knights, '-n', '1000000000000', '--html', join(folder, 'no/report.html')])
  assert.equal(status, 1)
  assert.match(stderr, /report.html: cannot write the file/)
  complaintOf(['sim', knights, '--vary', 'nothing=1,2', '--csv', join(folder, 'out.csv')])
  assert.ok(!existsSync(join(folder, 'out.csv')))
})

test('options that cannot go together, or could be misread, are refused', () => {
  for (const [args, message] of [
    [['--error', '0.5'], /with its % sign/],
    [['--worth', '--find', 'a=1..2'], /one question at a time/],
    [['--vary', 'a=1', '--vary', 'b=1', '--vary', 'c=1'], /at most 2 keys/],
    [['--vary', 'mace.size=1,2', '--vary', 'weapons.mace.size=3,4'], /varied twice/],
    [['--vary', 'mace.size=1..100:1', '--vary', 'mace.weight=1..100:1'], /the most is 1023/],
    [['--target', '40%'], /goes with --find/],
    [[knights], /only --compare takes several/],
    [['--csv', 'scenario.yml'], /name of a file to write/],
    [['--json', '--csv', '-'], /only one of/],
    [['--for', 'Aldirc'], /did you mean 'Aldric'/],
    [['--stat', 'Aldric.luck'], /no number is written there/],
    [['--round-robin', 'hand=sword'], /from 2 to 32 loadouts/],
    [['--round-robin', 'team=a,b'], /cannot set 'team'/]
  ]) assert.match(complaintOf(['sim', knights, ...args]), message)
})
