// What the lab's tests share, on the command line, in the browser and under mpirun.
import assert from 'node:assert/strict'
import { outputOf, scenarioFile } from './run.js'

export function withoutTimings (json) {
  const { seconds, ...findings } = JSON.parse(json)
  assert.equal(typeof seconds, 'number')
  return findings
}

export const findingsOf = (...args) => withoutTimings(outputOf(['sim', '--json', ...args]))

// One blow of 6 at 7 health, which kills only if it is doubled: the hero wins with that chance.
export const coinFile = (t, percent) => scenarioFile(t, {
  rules: 'tactics',
  fighters: [
    { name: 'hero', at: [0, 0], hand: 'iron_sword', stats: { 'critical-percent': percent } },
    { name: 'dummy', kind: 'dummy', at: [1, 0], health: 7 }
  ],
  script: ['hero attack dummy']
})

export const hostileNames = ['</script><img src=x onerror=alert(1)>', '=1+1']

export const hostileFile = t => scenarioFile(t, {
  rules: 'duel',
  fighters: hostileNames.map(name => ({ name, hand: 'sword', bot: 'NORMAL' }))
})
