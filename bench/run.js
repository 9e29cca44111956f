// Usage: node bench/run.js [WORD]
// Times whole fights on one core, each run beside a run of its baseline, and prints the ratios.
// With WORD, only the workloads whose names have it. FRAY names the program, if not build/fray.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const RUNS = 5
const BLAST_TARGET = 5
const THREADS_TARGET = 1.8
// The peak varies by about this much between two runs of one command.
const MEMORY_NOISE = 1.05
const REALM_TARGET_MS = 10
const REALM_GROWTH_TARGET = 12

/**
 * @typedef {object} Measure
 * @property {string} script in baselines/, which prints its rates as JSON
 * @property {string} field the one of them to compare with
 * @property {string} name of the baseline
 * @property {string} baselineUnit
 * @property {string} unit of our own rate
 * @property {(result: {ticks: number, fights: number}) => number} work in that unit
 */

/** @type {Record<string, Measure>} */
const MEASURES = {
  ticks: {
    script: 'physics.js',
    field: 'ticks',
    name: 'prismarine-physics',
    baselineUnit: 'player-ticks/s, motion only',
    unit: 'fighter-ticks/s',
    work: result => 2 * result.ticks
  },
  rounds: {
    script: 'pokemon.js',
    field: 'turns',
    name: '@pkmn/sim',
    baselineUnit: 'turns/s, of another game',
    unit: 'rounds/s',
    work: result => result.ticks
  },
  duels: {
    script: 'pokemon.js',
    field: 'battles',
    name: '@pkmn/sim',
    baselineUnit: 'battles/s, of another game',
    unit: 'duels/s',
    work: result => result.fights
  }
}

/**
 * @param {string} name
 * @param {string} example
 * @param {number} fights
 * @param {Measure} measure
 * @param {number} [target] as a ratio to the baseline
 */
function workload (name, example, fights, measure, target) {
  return { name, example, fights, measure, target, overrides: /** @type {string[]} */ ([]) }
}

// All the real-time fights but the second are in the courtyard, whose floor can be blasted away.
const WORKLOADS = [
  workload('Sword, courtyard', 'pvp_courtyard', 3000, MEASURES.ticks, 4),
  workload('Sword, open ground', 'pvp_sword', 3000, MEASURES.ticks),
  { ...workload('None', 'pvp_courtyard', 3000, MEASURES.ticks), overrides: ['--set=mode=NONE'] },
  workload('Boxing', 'pvp_boxing', 600, MEASURES.ticks, 2.5),
  workload('Pot', 'pvp_pot', 400, MEASURES.ticks, 2.5),
  workload('Mace', 'pvp_mace', 3000, MEASURES.ticks, 2.5),
  workload('UHC', 'pvp_uhc', 500, MEASURES.ticks, 2.5),
  workload('Crystal', 'pvp_crystal_bots', 400, MEASURES.ticks, 0.7),
  workload('Tactics, greedy hero', 'tactics_ford', 40000, MEASURES.rounds, 150),
  workload('Duel, two knights', 'duel_knights', 30000, MEASURES.duels, 500)
]

/** @param {string} path from the root of the project */
const inProject = path => fileURLToPath(new URL(`../${path}`, import.meta.url))
const fray = process.env.FRAY ?? inProject('build/fray')

/**
 * @param {string} program
 * @param {(string | number)[]} args
 */
function jsonFrom (program, ...args) {
  return JSON.parse(execFileSync(program, args.map(String)).toString())
}

/**
 * A workload's rate by the wall clock, and that of its baseline just before. A shared machine's
 * speed drifts within seconds, so no two workloads share a run of the baseline.
 * @param {ReturnType<typeof workload>} timed
 * @param {number} seed
 */
function runOnce ({ example, fights, measure, overrides }, seed) {
  const { script, field, work } = measure
  const baseline = jsonFrom(process.execPath, inProject(`bench/baselines/${script}`))[field]
  const flags = ['-n', fights, '--seed', seed, '--threads', 1, '--json', ...overrides]
  const result = jsonFrom(fray, 'sim', inProject(`examples/${example}.yml`), ...flags)
  return { rate: work(result) / result.seconds, baseline }
}

/** @param {number[]} values an odd number of them */
const median = values => [...values].sort((a, b) => a - b)[values.length >> 1]

/**
 * @param {string} name
 * @param {number[]} rates
 * @param {string} comment
 */
function printRow (name, rates, comment) {
  const rate = Math.round(median(rates)).toLocaleString('en-US')
  console.log(`${name.padEnd(24)}${rate.padStart(12)}  ${comment}`)
}

/**
 * @param {number[]} ratios
 * @param {number} [target]
 */
function judge (ratios, target, decimals = 1) {
  const [least, middle, most] = [Math.min(...ratios), median(ratios), Math.max(...ratios)]
  const verdict = target ? `; target ${target}x ${middle >= target ? 'met' : 'MISSED'}` : ''
  const [low, ratio, high] = [least, middle, most].map(value => value.toFixed(decimals))
  return `${ratio}x (${low} to ${high})${verdict}`
}

/** The tuned blast against the plain one. Each run of the program times both. */
function benchBlasts () {
  const runs = Array.from({ length: RUNS }, () =>
    jsonFrom(inProject('build/blast_bench'), inProject('examples/pvp_crystal_bots.yml')).blasts)
  printRow('Plain blasts', runs.map(run => run.reference), 'blasts/s, foresight included')
  const ratios = runs.map(run => run.ratio)
  printRow('  Tuned blasts', runs.map(run => run.tuned), `blasts/s, ${judge(ratios, BLAST_TARGET)}`)
}

/** A tick of the realm, by processor time, against its 50 ms and against a tenth of the crowd. */
function benchRealm () {
  const runs = Array.from({ length: RUNS }, (_, run) =>
    jsonFrom(inProject('build/realm_bench'), run + 1))
  /** @param {(run: Record<string, number>) => number} figure */
  const middle = figure => median(runs.map(figure))
  /** @param {boolean} met */
  const verdict = met => met ? 'met' : 'MISSED'
  const ms = middle(run => run.ms)
  const growth = middle(run => run.ms / run.small_ms)
  printRow('Realm, 100 players', runs.map(run => run.mobs),
    `mobs, of which ${middle(run => run.fighting)} fighting`)
  printRow('  A tick', runs.map(run => 1000 * run.ms),
    `microseconds, and ${Math.round(1000 * middle(run => run.p99_ms))} at the 99th percentile; ` +
    `target ${1000 * REALM_TARGET_MS} ${verdict(ms < REALM_TARGET_MS)}`)
  printRow('  With a tenth of each', runs.map(run => 1000 * run.small_ms),
    `microseconds: the whole costs ${growth.toFixed(1)}x; ` +
    `target ${REALM_GROWTH_TARGET}x at most ${verdict(growth <= REALM_GROWTH_TARGET)}`)
}

/** The same tick with all that the server adds to it, for 100 clients. */
function benchRealmServer () {
  const runs = Array.from({ length: RUNS }, () => {
    const folder = mkdtempSync(join(tmpdir(), 'fray-bench-'))
    try {
      return jsonFrom(inProject('build/realm_server_bench'), folder)
    } finally {
      rmSync(folder, { recursive: true })
    }
  })
  for (const layout of ['spread', 'crowded']) {
    /** @param {string} figure */
    const middle = figure => median(runs.map(run => run[layout][figure]))
    printRow(`Served, ${layout}`, runs.map(run => 1000 * run[layout].ms),
      `microseconds a tick, and ${Math.round(1000 * middle('p99_ms'))} at the 99th percentile; ` +
      `${middle('mobs')} mobs, ${middle('kb_a_second_each')} kB/s to each player`)
  }
}

/** Two threads against one, by the wall clock; and the lab's peak memory against its fights. */
function benchLab () {
  /** @type {(example: string, fights: number, threads: number) => string[]} */
  const sim = (example, fights, threads) => ['sim', inProject(`examples/${example}.yml`),
    '-n', `${fights}`, '--threads', `${threads}`, '--json']
  const fights = 6000
  const runs = Array.from({ length: RUNS }, () => [1, 2].map(threads =>
    fights / jsonFrom(fray, ...sim('pvp_courtyard', fights, threads)).seconds))
  printRow('Lab, one thread', runs.map(([one]) => one), 'sword fights/s')
  printRow('  Two threads', runs.map(([, two]) => two),
    `sword fights/s, ${judge(runs.map(([one, two]) => two / one), THREADS_TARGET, 2)}`)

  const [few, many] = [1e5, 1e6].map(duels => {
    const { status, stderr } =
      spawnSync('time', ['-f', '%M', fray, ...sim('duel_knights', duels, 2)])
    if (status !== 0) throw new Error(`GNU time could not run the lab: ${stderr}`)
    return Number(stderr)
  })
  printRow('Lab, 100,000 duels', [few], 'KiB at the peak')
  printRow('  1,000,000 duels', [many], `KiB, ${(many / few).toFixed(2)}x; ` +
    `target no growth ${many <= few * MEMORY_NOISE ? 'met' : 'MISSED'}`)
}

const word = (process.argv[2] ?? '').toLowerCase()
const workloads = WORKLOADS.filter(({ name }) => name.toLowerCase().includes(word))
const others = Object
  .entries({ blasts: benchBlasts, realm: benchRealm, served: benchRealmServer, lab: benchLab })
  .filter(([name]) => name.includes(word))
if (workloads.length + others.length === 0) throw new Error(`no workload is called "${word}"`)
const runs = Array.from({ length: RUNS }, (_, run) => {
  console.error(`run ${run + 1} of ${RUNS}`)
  return workloads.map(timed => runOnce(timed, run + 1))
})

console.log(fray)
console.log(`Medians of ${RUNS} runs on one core of ${cpus()[0].model}, Node ${process.version}`)
for (const [index, { name, measure, target }] of workloads.entries()) {
  const own = runs.map(run => run[index])
  if (measure !== workloads[index - 1]?.measure) {
    printRow(measure.name, own.map(run => run.baseline), measure.baselineUnit)
  }
  const ratios = own.map(run => run.rate / run.baseline)
  const verdict = judge(ratios, target, median(ratios) < 10 ? 2 : 0)
  printRow(`  ${name}`, own.map(run => run.rate), `${measure.unit}, ${verdict}`)
}
for (const [, bench] of others) bench()
