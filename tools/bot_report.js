// Usage: node tools/bot_report.js [FIGHTS]
// Measures the bots in every mode, and prints the tables of docs/bots.md.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const fray = process.env.FRAY ?? fileURLToPath(new URL('../build/fray', import.meta.url))
const fights = Number(process.argv[2] ?? 1000)
if (!Number.isInteger(fights) || fights < 10) throw new Error('FIGHTS is a whole number, from 10')

/** Whose events are read, which is slower than counting wins. */
const watchedFights = Math.ceil(fights / 10)
const TIME_LIMIT_TICKS = 6000
const ARENAS = ['courtyard', 'flat']
const BUILT_ARENAS = ['colosseum', 'grove', 'dunes']
const WALLED_ARENAS = ['ring', 'courtyard', ...BUILT_ARENAS]
const LEVELS = ['EASY', 'NORMAL', 'HARD', 'EXPERT']

/** @type {Record<string, string[]>} */
const TECHNIQUES = {
  POT_PVP: ['pot', 'double-pot', 'apple', 'punish-heal'],
  UHC: ['apple', 'web', 'lava', 'water'],
  CRYSTAL_PVP: ['crystal', 'dtap', 'hit-crystal', 'anchor', 'answer-crystal', 'block-off', 'trap',
    'pearl', 'break-block', 'retotem'],
  MACE_PVP: ['wind-launch', 'pearl-lift', 'smash']
}
const MODES = ['NONE', 'SWORD', ...Object.keys(TECHNIQUES), 'BOXING']

/** The tuning that takes each habit away. */
const HABITS = {
  Strafing: { movement: { 'strafe-chance': 0 } },
  Patience: { attack: { patience: 0 } },
  'The shield': { defense: { 'shield-chance': 0 } },
  'W- and S-taps': { movement: { 'w-tap-chance': 0, 's-tap-chance': 0 } },
  Spacing: { movement: { 'spacing-blocks': 0 } },
  'Jump resets': { movement: { 'jump-reset-chance': 0 } }
}

/**
 * @typedef {object} Rival
 * @property {string} name
 * @property {string[]} routine repeated until the time limit
 * @property {string[]} [opening]
 * @property {number} [y] where it stands
 * @property {object} [setting] more keys of the scenario
 * @property {object} [effects] that it has
 * @property {boolean} [flees] so the measure is the longest wait for a hit, and not a win
 */

const charge = ['b hold forward sprint']
const click = ['b attack', 'wait 2']
const laps = [0, 90, 180, -90].flatMap(yaw => [`b look ${yaw} 0`, 'wait 40'])
/** @type {(low: number, high: number, block: string) => object} */
const column = (low, high, block) => ({ blocks: [{ at: [0, low, 6], to: [0, high, 6], block }] })

/** @type {Rival[]} */
const RIVALS = [
  { name: 'Spam, every tick', opening: charge, routine: ['b attack a', 'wait 1'] },
  { name: 'The same, standing', routine: ['b attack a', 'wait 1'] },
  { name: 'Spam, every other tick', opening: charge, routine: ['b attack a', 'wait 2'] },
  {
    name: 'Spam, aim every 7 ticks',
    opening: charge,
    routine: ['b look a', 'wait 1', ...click, ...click, ...click]
  },
  { name: 'The same, standing', routine: ['b look a', 'wait 1', ...click, ...click, ...click] },
  { name: 'Shield', opening: ['b hold use'], routine: ['b look a', 'wait 1'] },
  { name: 'Hole', y: -2, setting: column(-2, -1, 'air'), routine: ['b attack a', 'wait 20'] },
  { name: 'Pillar', y: 6, setting: column(0, 5, 'cobblestone'), routine: ['b look a', 'wait 5'] },
  {
    name: 'Runner',
    flees: true,
    setting: { arena: 'ring' },
    opening: charge,
    routine: laps
  },
  { name: 'Runner, Speed II', flees: true, effects: { speed: 2 }, opening: charge, routine: laps }
]

const folder = mkdtempSync(join(tmpdir(), 'fray-bots-'))
process.on('exit', () => rmSync(folder, { recursive: true }))

/**
 * @param {object} scenario JSON is YAML
 * @param {string} command
 * @param {(string | number)[]} flags
 * @returns {any[]} one value for each line
 */
function run (scenario, command, flags) {
  const file = join(folder, 'scenario.yml')
  writeFileSync(file, JSON.stringify({ rules: 'pvp', ...scenario }, null, 1))
  const args = [command, file, '--json', ...flags.map(String)]
  const output = execFileSync(fray, args, { encoding: 'utf8', maxBuffer: Infinity })
  return output.trim().split('\n').map(line => JSON.parse(line))
}

/** @type {(scenario: object, count: number) => {a: number, b: number, draws: number}} */
function tally (scenario, count) {
  const [{ wins, draws }] = run(scenario, 'sim', ['-n', count, '--seed', 1])
  return { a: wins.a ?? 0, b: wins.b ?? 0, draws }
}

/** @type {(scenario: object, count: number) => any[][]} */
const watch = (scenario, count) =>
  Array.from({ length: count }, (_, seed) => run(scenario, 'fight', ['--seed', seed + 1]))

/** @type {(mode: string, arena: string, a: unknown, b: unknown) => object} */
const bout = (mode, arena, a, b) =>
  ({ mode, arena, fighters: [{ name: 'a', bot: a }, { name: 'b', bot: b }] })

/** @type {(text: string, met: boolean) => string} */
const verdict = (text, met) => met ? text : `**${text} (missed)**`

/** @type {(share: number) => string} */
const percent = share => `${(100 * share).toFixed(1).replace(/\.0$/, '')}%`

/** @type {(title: string, heads: string[]) => void} */
function printHead (title, heads) {
  console.log(`\n${title}\n\n| ${heads.join(' | ')} |\n|${'---|'.repeat(heads.length)}`)
}

/** @type {(cells: string[]) => void} */
const printRow = cells => console.log(`| ${cells.join(' | ')} |`)

/** @type {(events: any[], counts: (event: any) => boolean) => number} */
function longestWait (events, counts) {
  const ticks = [0, ...events.filter(counts).map(event => event.tick), events.at(-1).tick]
  return Math.max(...ticks.slice(1).map((tick, i) => tick - ticks[i]))
}

/** @type {(mode: string, arena: string, count: number) => ReturnType<typeof tally>[]} */
const ladder = (mode, arena, count) =>
  LEVELS.slice(1).map((level, i) => tally(bout(mode, arena, level, LEVELS[i]), count))

/** @type {(mode: string, arena: string) => string[]} */
function ladderRow (mode, arena) {
  const steps = ladder(mode, arena, fights)
  const drawn = Math.max(...steps.map(step => step.draws)) / fights
  const plain = { difficulty: 'HARD', 'mode-techniques': false }
  const edge = mode in TECHNIQUES && tally(bout(mode, arena, 'HARD', plain), fights).a / fights
  return [
    ...steps.map(({ a, b }) => verdict(percent(a / (a + b)), a / (a + b) >= 0.7)),
    verdict(percent(drawn), drawn < 0.05),
    edge === false ? '' : verdict(percent(edge), edge >= 0.6)
  ]
}

/** @type {(mode: string, arena: string) => string[]} */
function techniqueRow (mode, arena) {
  const events = watch(bout(mode, arena, 'HARD', 'HARD'), watchedFights).flat()
  /** @type {(type: string, name?: string) => number} */
  const count = (type, name) =>
    events.filter(event => event.type === type && (!name || event.name === name)).length
  const uses = TECHNIQUES[mode].map(name =>
    verdict(`\`${name}\` ${count('technique', name)}`, count('technique', name) > 0))
  return [uses.join(', '), String(count('refused'))]
}

/** @type {(mode: string, rival: Rival) => object} */
function against (mode, { routine, opening = [], y = 0, setting, effects }) {
  const ticks = routine.reduce((sum, line) => sum + Number(line.match(/^wait (\d+)/)?.[1] ?? 0), 0)
  const shieldSlot = mode === 'CRYSTAL_PVP' && opening.includes('b hold use') ? ['b slot 8'] : []
  const repeats = Array.from({ length: TIME_LIMIT_TICKS / ticks }, () => routine)
  return {
    mode,
    ...setting,
    fighters: [
      { name: 'a', bot: 'HARD', at: [0.5, 0, -5.5] },
      { name: 'b', at: [0.5, y, 6.5], effects }
    ],
    script: [...shieldSlot, ...opening, ...repeats.flat()]
  }
}

/** @type {(mode: string, rival: Rival) => string} */
function rivalCell (mode, rival) {
  if (mode === 'BOXING' && rival.name === 'Shield') return 'no shields'
  if (!rival.flees) {
    const share = tally(against(mode, rival), watchedFights).a / watchedFights
    return verdict(percent(share), share > 0.5)
  }
  const waits = watch(against(mode, rival), Math.ceil(fights / 100)).map(events => {
    const end = events.findIndex(event => event.type === 'death')
    return longestWait(end < 0 ? events : events.slice(0, end + 1),
      event => event.type === 'damage' && event.target === 'b')
  })
  const seconds = Math.round(Math.max(...waits) / 20)
  return verdict(`${seconds} s`, seconds < 15)
}

/** @type {(mode: string, arena: string) => string} */
function narrowestStep (mode, arena) {
  const steps = ladder(mode, arena, watchedFights)
  const least = Math.min(...steps.map(({ a, b }) => a / (a + b)))
  const drawn = Math.max(...steps.map(step => step.draws)) / watchedFights
  return verdict(`${percent(least)}, ${percent(drawn)}`, least >= 0.7 && drawn < 0.05)
}

printHead(`Wins, of ${fights} fights each`, ['Mode', 'Arena',
  ...LEVELS.slice(1).map((level, i) => `\`${level}\` over \`${LEVELS[i]}\``),
  'Most draws', '`HARD` over itself without techniques'])
for (const mode of MODES) {
  for (const arena of ARENAS) printRow([`\`${mode}\``, arena, ...ladderRow(mode, arena)])
}

printHead(`Techniques, in ${watchedFights} fights between two HARD bots`,
  ['Mode', 'Arena', 'Techniques', 'Refused commands'])
for (const mode of Object.keys(TECHNIQUES)) {
  for (const arena of ARENAS) printRow([`\`${mode}\``, arena, ...techniqueRow(mode, arena)])
}

printHead(`HARD against scripts, in ${watchedFights} fights each`,
  ['Mode', ...RIVALS.map(rival => rival.name)])
for (const mode of MODES) printRow([`\`${mode}\``, ...RIVALS.map(rival => rivalCell(mode, rival))])

const [charger, stander] = RIVALS
printHead(`HARD in BOXING against a click in every tick, in ${watchedFights} fights each`,
  ['Script', ...WALLED_ARENAS])
for (const [name, rival] of Object.entries({ 'Runs in': charger, Stands: stander })) {
  const cells = WALLED_ARENAS.map(arena => rivalCell('BOXING', { ...rival, setting: { arena } }))
  printRow([name, ...cells])
}

printHead(`Fewest wins over the level below, and most draws, of ${watchedFights} fights each`,
  ['Mode', ...BUILT_ARENAS])
for (const mode of MODES) {
  printRow([`\`${mode}\``, ...BUILT_ARENAS.map(arena => narrowestStep(mode, arena))])
}

printHead(`SWORD wins over a twin without the habit, of ${fights} fights each`,
  ['Habit', ...LEVELS.map(level => `\`${level}\``)])
for (const [habit, tuning] of Object.entries(HABITS)) {
  printRow([habit, ...LEVELS.map(difficulty => {
    const { a } = tally(bout('SWORD', 'flat', difficulty, { difficulty, ...tuning }), fights)
    return `${Math.round(100 * a / fights)}%`
  })])
}
