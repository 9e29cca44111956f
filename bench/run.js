// Times whole bot fights on one core, each run beside a run of the baseline, and prints the ratios.
import { execFileSync } from 'node:child_process'
import { cpus } from 'node:os'
import { fileURLToPath } from 'node:url'

const RUNS = 5
const WORKLOADS = [
  { name: 'Sword, courtyard', file: 'pvp_courtyard.yml', fighters: 2, fights: 3000, target: 2 },
  { name: 'Sword, open ground', file: 'pvp_sword.yml', fighters: 2, fights: 3000 }
]

/** @param {string} path from the root of the project */
const inProject = path => fileURLToPath(new URL(`../${path}`, import.meta.url))
const fray = process.env.FRAY ?? inProject('build/fray')

function baselineRate () {
  return Number(execFileSync(process.execPath, [inProject('bench/baseline.js')]))
}

/**
 * Fighter-ticks a second, by the wall clock.
 * @param {typeof WORKLOADS[number]} workload
 * @param {number} seed
 */
function frayRate ({ file, fighters, fights }, seed) {
  const flags = ['-n', fights, '--seed', seed, '--threads', 1, '--json'].map(String)
  const output = execFileSync(fray, ['sim', inProject(`examples/${file}`), ...flags])
  const { ticks, seconds } = JSON.parse(output.toString())
  return fighters * ticks / seconds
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
  console.log(`${name.padEnd(20)}${rate.padStart(12)}  ${comment}`)
}

const runs = Array.from({ length: RUNS }, (_, run) => {
  console.error(`run ${run + 1} of ${RUNS}`)
  return { baseline: baselineRate(), rates: WORKLOADS.map(workload => frayRate(workload, run + 1)) }
})

console.log(`Medians of ${RUNS} runs on one core of ${cpus()[0].model}, Node ${process.version}`)
printRow('prismarine-physics', runs.map(run => run.baseline), 'player-ticks/s, motion only')
for (const [index, { name, target }] of WORKLOADS.entries()) {
  const ratios = runs.map(run => run.rates[index] / run.baseline)
  const [least, middle, most] = [Math.min(...ratios), median(ratios), Math.max(...ratios)]
  const verdict = target ? `; target ${target}x ${middle >= target ? 'met' : 'MISSED'}` : ''
  printRow(name, runs.map(run => run.rates[index]), 'fighter-ticks/s, ' +
    `${middle.toFixed(2)}x (${least.toFixed(2)} to ${most.toFixed(2)})${verdict}`)
}
