// Where players are kept: backups, and servers behind a proxy that share one PostgreSQL.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { fileURLToPath } from 'node:url'
import { PROGRAM } from './support/fray.js'
import { RawClient } from './support/raw-client.js'
import { SIDE_BY_SIDE, startServer } from './support/server.js'
import { throughProxy } from './support/velocity.js'
import { until } from './support/wait.js'

const ALICE = { id: '0123456789ab4def8123456789abcdef', name: 'Alice' }
const SCRIPT = fileURLToPath(new URL('../../tools/scratch_postgres.sh', import.meta.url))

// A level is 30 XP and a chicken 20, and she can summon them.
const FILES = {
  'forwarding.secret': 'sesame',
  'permissions.yml': { operators: ['Alice'] },
  'spawns.yml': { rules: [] },
  'mobs.yml': { chicken: { 'baby-chance': 0, drops: [], 'knockback-resistance': 1, pace: 0.1 } },
  'combat.yml': {
    dodge: { enabled: false },
    xp: { curve: { base: 30, linear: 0, quadratic: 0 }, rewards: { CHICKEN: 20 } }
  }
}

const configFor = postgres =>
  ({ login: { mode: 'velocity' }, storage: { postgres, 'lease-seconds': 2 } })

const startBackend = (t, postgres = '') =>
  startServer(t, { config: configFor(postgres), files: FILES })

/** Removing it is left to the end of the process, so that it outlasts the servers. */
function startPostgres () {
  const folder = mkdtempSync(join(tmpdir(), 'fray-postgres-'))
  const control = action => execFileSync(SCRIPT, [action, folder], { stdio: 'ignore' })
  process.once('exit', () => control('remove'))
  control('start')
  return { control, address: `host=${folder} user=fray dbname=postgres` }
}

const arrive = server =>
  server.connect(RawClient, { name: 'Alice', viewDistance: 2, ...throughProxy('sesame', ALICE) })

async function enterRealm (player) {
  await player.ready()
  await player.play('realm')
  return player
}

const xpLine = player => player.view.sidebar?.lines.find(line => line.startsWith('XP'))
const belongings = player => player.view.slots.flatMap(stack => stack ? [stack.item] : [])

async function assertHas (player, level, xp) {
  assert.equal(await player.until('the sidebar', () => xpLine(player)), `XP ${xp}/30`)
  assert.equal(player.view.experience.level, level)
}

async function killChicken (player) {
  await player.command('/realm goto 0 96')
  await player.until('the meadow', () => Math.floor(player.position.z) === 96)
  const before = xpLine(player)
  await player.command('/realm summon chicken')
  player.onTick = () => {
    const chicken = player.view.entitiesOf('chicken').at(-1)
    if (chicken && player.ticks % 13 === 0) player.attack(chicken)
  }
  await player.until('the XP', () => xpLine(player) !== before)
  player.onTick = () => {}
}

const run = (server, ...args) =>
  spawnSync(PROGRAM, [...args, '--dir', server.fray.dir], { encoding: 'utf8' })

describe('storage', SIDE_BY_SIDE, () => {
  test('a hop, a restart of the database and a killed server lose and double nothing', async t => {
    const postgres = startPostgres()
    const [east, west] = await Promise.all([0, 1].map(() => startBackend(t, postgres.address)))
    const onEast = await enterRealm(arrive(east))
    await killChicken(onEast)

    // A proxy logs in to the next server before it leaves the last.
    const onWest = await enterRealm(arrive(west))
    await onEast.closed()
    await assertHas(onWest, 1, 20)
    assert.deepEqual(belongings(onWest), belongings(onEast))

    postgres.control('crash')
    await killChicken(onWest)
    await until('the fault to be logged', () => /error .*PostgreSQL/.test(west.fray.output))
    assert.match(await west.fray.type('status', /SQL/), /PostgreSQL is failing/)
    await until('the progress to be set aside', () =>
      existsSync(join(west.fray.dir, 'unsaved-postgres.sqlite')))
    assert.equal(onWest.view.experience.level, 1, 'a level is not shown before it is stored')
    postgres.control('start')
    await onWest.inbox.line(/You reached level 2/)

    await west.fray.stop('SIGKILL')
    const back = await enterRealm(arrive(east))
    await assertHas(back, 2, 10)
    assert.deepEqual(belongings(back), belongings(onEast))
    await west.restart()
  })

  test('a live backup restores on another server, and import moves to PostgreSQL', async t => {
    const [first, second] = await Promise.all([startBackend(t), startBackend(t)])
    const alice = await enterRealm(arrive(first))
    await killChicken(alice)
    await killChicken(alice)
    await alice.inbox.line(/You reached level 2/)
    const [, backup] = (await alice.command('/backup')).match(/backup to (.*)\. Profiles: [1-9]/)

    const copy = join(first.fray.dir, 'copy.sqlite')
    first.fray.write('unsaved.sqlite', '')
    const { stdout, stderr } = run(first, 'backup', copy)
    assert.match(stdout, /Profiles: [1-9]/)
    assert.match(stderr, /unsaved\.sqlite: warning: .* not copied/)
    assert.match(run(first, 'backup', copy).stderr, /does not replace a file/)

    assert.match(run(second, 'import', backup).stderr, /a server is running/)
    await second.fray.stop()
    assert.match(run(second, 'import', backup).stdout, /imported: [1-9]/)
    second.fray.write('config.yml', configFor(startPostgres().address))
    assert.match(run(second, 'import').stdout, /imported: [1-9]/)
    assert.match(run(second, 'import').stdout, /imported: 0/)
    await second.restart()
    await assertHas(await enterRealm(arrive(second)), 2, 10)
    assert.match(await second.fray.type('status', /SQL/), /realm: 1[^]*saved in PostgreSQL/)
  })
})
