// Usage: node tools/check_determinism.js PROGRAM PROGRAM...
// Fails unless these builds of tests/determinism/trace.c agree on each example: every event, and
// the result hash.
import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'

const seeds = ['0', '1', '2', '3', '42', '1000', '4294967296', '18446744073709551615']

/**
 * @param {string} program
 * @param {string} example
 * @param {string} seed
 * @returns {string[]} one line for each event
 */
function eventsOf (program, example, seed) {
  return execFileSync(program, [example, seed], { encoding: 'utf8', maxBuffer: Infinity })
    .split('\n')
}

const [reference, ...others] = process.argv.slice(2)
const examples = readdirSync('examples')
  .filter(name => name.endsWith('.yml'))
  .map(name => `examples/${name}`)
if (others.length === 0 || examples.length === 0) throw new Error('there is nothing to compare')

for (const example of examples) {
  for (const seed of seeds) {
    const expected = eventsOf(reference, example, seed)
    for (const program of others) {
      const actual = eventsOf(program, example, seed)
      const first = expected.findIndex((line, index) => line !== actual[index])
      if (first < 0) continue
      console.error(`${example} with seed ${seed} first differs at:`)
      console.error(`  ${reference}: ${expected[first]}\n  ${program}: ${actual[first]}`)
      process.exit(1)
    }
  }
}
console.log(`${others.length + 1} builds agree on ${examples.length * seeds.length} fights`)
