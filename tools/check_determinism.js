// Usage: node tools/check_determinism.js PROGRAM PROGRAM...
// Fails unless these builds of tests/determinism/trace.c agree on each example: every event, and
// the result hash.
import { execFile } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { promisify } from 'node:util'

const seeds = ['0', '1', '2', '3', '42', '1000', '4294967296', '18446744073709551615']

/**
 * @param {string} program
 * @param {string} example
 * @returns {Promise<string[]>} one line for each event, of one seed after another
 */
async function eventsOf (program, example) {
  const run = await promisify(execFile)(program, [example, ...seeds], { maxBuffer: Infinity })
  return run.stdout.split('\n')
}

/** @param {string[]} events */
const fightsIn = events => events.filter(line => line.includes('"type":"result"')).length

const [reference, ...others] = process.argv.slice(2)
const examples = readdirSync('examples')
  .filter(name => name.endsWith('.yml'))
  .map(name => `examples/${name}`)
if (others.length === 0 || examples.length === 0) throw new Error('there is nothing to compare')

let fights = 0
for (const example of examples) {
  const [expected, ...traces] =
    await Promise.all([reference, ...others].map(program => eventsOf(program, example)))
  fights += fightsIn(expected)
  traces.forEach((actual, build) => {
    const first = expected.findIndex((line, index) => line !== actual[index])
    if (first < 0) return
    const seed = seeds[fightsIn(expected.slice(0, first))]
    console.error(`${example} with seed ${seed} first differs at:`)
    console.error(`  ${reference}: ${expected[first]}\n  ${others[build]}: ${actual[first]}`)
    process.exit(1)
  })
}
if (fights !== examples.length * seeds.length) throw new Error(`only ${fights} fights were run`)
console.log(`${others.length + 1} builds agree on ${fights} fights`)
