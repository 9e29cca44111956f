// A body's path through Fray, tick by tick.
import { eventsOf, scenarioFile } from '../cli/run.js'
import { START } from './runs.js'

export const MOST_TICKS = 64 // the fighters that a scenario holds

function commandsFor ({ keys, yaw }, before = { keys: [] }) {
  const released = before.keys.filter(key => !keys.includes(key))
  const pressed = keys.filter(key => !before.keys.includes(key))
  return [
    released.length > 0 && `release ${released.join(' ')}`,
    pressed.length > 0 && `hold ${pressed.join(' ')}`,
    yaw !== before.yaw && `look ${yaw} 0`
  ].filter(Boolean)
}

// A fight reports only where its fighters end. But they pass through each other, so each is given
// the same inputs a tick later than the one before, and together they end along the whole path.
export function enginePath (t, blocks, inputs) {
  const commands = inputs.map((input, tick) => commandsFor(input, inputs[tick - 1]))
  const names = inputs.map((_, delay) => `runner${delay}`)
  const script = inputs.flatMap((_, tick) => [
    ...names.slice(0, tick + 1).flatMap((name, delay) =>
      commands[tick - delay].map(command => `${name} ${command}`)),
    'wait 1'
  ])
  const fighters = names.map(name => ({ name, at: START, effects: { fire_resistance: 1 } }))
  const result = eventsOf(scenarioFile(t, { blocks, fighters, script })).at(-1)
  return names.map(name => result.fighters[name].at).reverse()
}
