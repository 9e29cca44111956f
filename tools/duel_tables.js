// Usage: node tools/duel_tables.js [FIGHTS]
// Prints the tables of docs/duel.md, each figure from one run of `fray sim`.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const fray = process.env.FRAY ?? fileURLToPath(new URL('../build/fray', import.meta.url))

/** @typedef {Record<string, unknown>} Fighter the keys of a scenario's fighter */

/**
 * The percentages of fights that each wins. The rest are draws.
 * @param {Fighter} first
 * @param {Fighter} second
 * @param {number} fights
 * @returns {[number, number]}
 */
function winRates (first, second, fights) {
  const fighters = [
    { name: 'a', at: [0, 0, 0], ...first },
    { name: 'b', at: [12, 0, 0], ...second }
  ]
  const folder = mkdtempSync(join(tmpdir(), 'fray-'))
  try {
    const file = join(folder, 'duel.yml')
    writeFileSync(file, JSON.stringify({ rules: 'duel', fighters }))
    const flags = ['-n', String(fights), '--seed', '1', '--threads', '1', '--json']
    const { wins } = JSON.parse(execFileSync(fray, ['sim', file, ...flags]).toString())
    return [100 * wins.a / fights, 100 * wins.b / fights]
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const leather = ['leather_cap', 'gambeson', 'leather_gloves', 'padded_hose', 'leather_boots']
const mail = ['mail_coif', 'gambeson', 'mail_shirt', 'leather_gloves', 'mail_leggings']

/** @type {Record<string, Fighter>} */
export const KITS = {
  'sword and shield': { hand: 'sword', offhand: 'shield', armor: mail },
  'mace and shield': { hand: 'mace', offhand: 'shield', armor: mail },
  longsword: { hand: 'longsword', armor: leather }
}

/** @type {Record<string, Fighter>} with nothing to lessen a blow that is half dodged */
export const BARE_KITS = {
  'bare sword': { hand: 'sword' },
  'bare longsword': { hand: 'longsword' },
  'bare spear': { hand: 'spear' },
  'bare war hammer': { hand: 'war_hammer' },
  'bare dagger': { hand: 'dagger' }
}

/** @type {Record<string, Fighter>} one for each class of weapon */
export const CLASSES = {
  'small balanced': { hand: 'sword', offhand: 'buckler' },
  'small weighted': { hand: 'mace', offhand: 'buckler' },
  'large balanced': { hand: 'longsword' },
  'large weighted': { hand: 'battle_axe' },
  archery: { hand: 'longbow', inventory: [{ item: 'arrow', count: 20 }, 'dagger'] }
}

/** @type {Record<string, string[]>} */
export const ARMOURS = {
  padding: leather,
  plate: ['gambeson', 'mail_shirt', 'helm', 'breastplate', 'vambraces', 'gauntlets', 'greaves']
}

export const DIFFICULTIES = ['EASY', 'NORMAL', 'HARD', 'EXPERT']

/**
 * @param {Fighter} kit
 * @param {number} fights
 */
export function guardRate (kit, fights) {
  const never = { difficulty: 'HARD', defend: 0 }
  return winRates({ ...kit, bot: 'HARD' }, { ...kit, bot: never }, fights)[0]
}

/**
 * @param {Fighter} kit
 * @param {number} level from 1, against the level below
 * @param {number} fights
 */
export function difficultyRate (kit, level, fights) {
  const [lower, higher] = DIFFICULTIES.slice(level - 1)
  return winRates({ ...kit, bot: higher }, { ...kit, bot: lower }, fights)[0]
}

/**
 * @param {string} first a class
 * @param {string} second
 * @param {string} armour that both wear
 * @param {number} fights
 */
export function classRate (first, second, armour, fights) {
  const common = { bot: 'HARD', armor: ARMOURS[armour] }
  return winRates({ ...CLASSES[first], ...common },
    { ...CLASSES[second], ...common, at: [20, 0, 0] }, fights)[0]
}

/**
 * @param {string} weapon
 * @param {boolean} climbs
 * @param {number} fights
 */
export function giantRate (weapon, climbs, fights) {
  const hero = {
    bot: { difficulty: 'EXPERT', climbs },
    stats: { strength: 12, agility: 12 },
    hand: weapon,
    armor: ['gambeson', 'helm', 'padded_hose'],
    inventory: [{ item: 'potion', count: 2 }]
  }
  return winRates(hero, { kind: 'giant', bot: { difficulty: 'HARD', spacing: 0 } }, fights)[0]
}

/**
 * @param {string[]} head
 * @param {(string | number)[][]} rows numbers are percentages
 */
function printTable (head, rows) {
  const cells = rows.map(row =>
    row.map(cell => typeof cell === 'number' ? `${cell.toFixed(0)}%` : cell))
  console.log(`| ${head.join(' | ')} |\n|${'---|'.repeat(head.length)}`)
  console.log(`${cells.map(row => `| ${row.join(' | ')} |`).join('\n')}\n`)
}

/** @param {number} fights */
function printTables (fights) {
  const levels = [1, 2, 3]
  const steps = levels.map(level => `${DIFFICULTIES[level]} against ${DIFFICULTIES[level - 1]}`)
  printTable(['Both have', 'Guarding against never', ...steps],
    Object.entries({ ...KITS, ...BARE_KITS }).map(([name, kit]) =>
      [name, guardRate(kit, fights), ...levels.map(level => difficultyRate(kit, level, fights))]))
  const classes = Object.keys(CLASSES)
  for (const armour of Object.keys(ARMOURS)) {
    printTable([`In ${armour}`, ...classes], classes.map(first => [
      `${first} (${CLASSES[first].hand})`,
      ...classes.map(second => first === second ? '' : classRate(first, second, armour, fights))
    ]))
  }
  printTable(['Against the giant', 'Climbing', 'From the ground'],
    ['dagger', 'sword', 'longsword', 'greatsword'].map(weapon =>
      [weapon, giantRate(weapon, true, fights), giantRate(weapon, false, fights)]))
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  printTables(Number(process.argv[2] ?? 10000))
}
