// Usage: node bench/server/kills.js ROUNDS [sqlite|postgres]
// Kills a server with SIGKILL, again and again, while a crowd gains XP in the realm. After each,
// the store must open whole, with every level that was shown, and all XP shown a second before.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { built, freePort, inProject, Program, scratchFolder, startFray } from './program.js'

const PLAYERS = 32
const XP_PER_LEVEL = 30
const MAY_LOSE_MS = 1000

const rounds = Number(process.argv[2])
const usesPostgres = process.argv[3] === 'postgres'

function startPostgres () {
  const socketFolder = scratchFolder()
  /** @param {string} action */
  const control = action => execFileSync(inProject('tools/scratch_postgres.sh'),
    [action, socketFolder], { stdio: 'ignore' })
  control('start')
  process.prependOnceListener('exit', () => control('remove'))
  return `host=${socketFolder} user=fray dbname=postgres`
}

const postgres = usesPostgres ? startPostgres() : ''
const folder = scratchFolder({
  'config.yml': { storage: { postgres } },
  'permissions.yml': { everyone: ['runestone.combat.admin'] },
  'combat.yml': {
    combat: {
      xp: {
        curve: { base: XP_PER_LEVEL, linear: 0, quadratic: 0, max_level: 1000 },
        rewards: { CHICKEN: 10 }
      }
    }
  }
})

/** An offline player's UUID, without the two nibbles that give its version and variant. */
const uuidOf = (/** @type {string} */ name) =>
  withoutMarks(createHash('md5').update(`OfflinePlayer:${name}`).digest('hex'))

const withoutMarks = (/** @type {string} */ hex) => hex.replace(/^(.{12}).(...)./, '$1$2')

/**
 * Read by the database's own client, and not through Fray.
 * @returns {Map<string, number>}
 */
function storedXp () {
  /** @param {string} sql */
  const ask = sql => (usesPostgres
    ? execFileSync('psql', ['-At', postgres, '-c', sql.replace('profiles', 'fray_profiles')])
    : execFileSync('sqlite3', [join(folder, 'players.sqlite'), sql])).toString()
  if (!usesPostgres) assert.equal(ask('PRAGMA integrity_check'), 'ok\n')
  const rows = ask("SELECT player, document FROM profiles WHERE game = 'realm'")
  return new Map([...rows.matchAll(/^(.*?)\|(.*)$/gm)].map(([, uuid, document]) =>
    [withoutMarks(uuid.replaceAll('-', '')), JSON.parse(document).xp]))
}

const port = await freePort()
const crowd = new Program(built('crowd'), [port, PLAYERS, 'hunt'])

/** @type {{ player: string, level: number, xp: number, timeMs: number }[]} */
let shown = []
crowd.lines.on('line', line => {
  const [name, level, progress] = line.split(' ')
  const xp = Math.round((Number(level) - 1 + Number(progress)) * XP_PER_LEVEL)
  shown.push({ player: uuidOf(name), level: Number(level), xp, timeMs: performance.now() })
})

crowd.ended.then(() => assert.equal(crowd.process.signalCode, 'SIGTERM'))

let before = new Map()
const totals = { barsShown: 0, levelUpsShown: 0, oldestLossMs: 0 }
for (let round = 1; round <= rounds; round++) {
  shown = []
  const fray = await startFray(folder, port)
  await fray.line(/reached level/)
  await pause(500 + Math.random() * 1500)
  const killedMs = performance.now()
  await fray.stop('SIGKILL')
  await pause(100) // for what was on its way to the crowd

  const stored = storedXp()
  for (const [player, xp] of before) assert.ok(Number(stored.get(player)) >= xp, 'XP went back')
  const levels = new Map()
  for (const { player, level, xp, timeMs } of shown) {
    const kept = stored.get(player) ?? 0
    assert.ok(kept >= (level - 1) * XP_PER_LEVEL, `round ${round} lost level ${level}`)
    if (kept < xp) totals.oldestLossMs = Math.max(totals.oldestLossMs, Math.ceil(killedMs - timeMs))
    totals.levelUpsShown += Number(level > levels.get(player))
    levels.set(player, level)
  }
  assert.ok(totals.oldestLossMs <= MAY_LOSE_MS, `round ${round} lost ${totals.oldestLossMs} ms`)
  totals.barsShown += shown.length
  before = stored
  if (round % 10 === 0 || round === rounds) console.log(round, JSON.stringify(totals))
}
await crowd.stop()
