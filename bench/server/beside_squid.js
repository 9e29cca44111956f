// Usage: node bench/server/beside_squid.js
// Fray's server and flying-squid in turn, under the same crowd: twenty players who walk in circles
// where they arrive, in view of each other.
import assert from 'node:assert/strict'
import { once } from 'node:events'
import { setTimeout as pause } from 'node:timers/promises'
import minecraft from 'minecraft-protocol'
import { freePort, HOST, inProject, Program, scratchFolder, startFray, verdict } from './program.js'

const RUNS = 5
const PLAYERS = 20
const TICK_MS = 50
const SETTLING_MS = 5000
const MEASURED_MS = 10_000
const CIRCLE = { radius: 1, radiansPerTick: 0.15 }
const MOVES = ['rel_entity_move', 'entity_move_look', 'sync_entity_position']
const TARGETS = { startMs: 10, mebibytes: 5, cpuPercent: 10 }

/** @param {number} port */
async function startSquid (port) {
  const script = inProject('bench/server/squid/serve.cjs')
  const squid = new Program(process.execPath, ['--no-warnings', script, port], scratchFolder())
  await squid.line(/listening/)
  return squid
}

/**
 * @param {number} port
 * @param {string} version
 * @param {number} number
 */
async function joinAndWalk (port, version, number) {
  const client = minecraft.createClient({ host: HOST, port, version, username: `p${number}` })
  const walker = { client, seenMoving: new Set() }
  client.on('packet', ({ entityId }, { name }) => {
    if (MOVES.includes(name)) walker.seenMoving.add(entityId)
  })
  client.on('position', ({ teleportId }) => client.write('teleport_confirm', { teleportId }))
  client.on('chunk_batch_finished', () =>
    client.write('chunk_batch_received', { chunksPerTick: 25 }))
  const [home] = await once(client, 'position')
  client.write('player_loaded', {})

  let angle = 0
  const timer = setInterval(() => {
    angle += CIRCLE.radiansPerTick
    client.write('position_look', {
      x: home.x + CIRCLE.radius * (Math.cos(angle) - 1),
      y: home.y,
      z: home.z + CIRCLE.radius * Math.sin(angle),
      yaw: angle * 180 / Math.PI % 360,
      pitch: 0,
      flags: { onGround: true, hasHorizontalCollision: false }
    })
    client.write('tick_end', {})
  }, TICK_MS)
  client.once('end', () => clearInterval(timer))
  return walker
}

/**
 * @param {(port: number) => Promise<Program>} start
 * @param {string} version
 * @returns {Promise<Record<string, number>>}
 */
async function measure (start, version) {
  const port = await freePort()
  const began = performance.now()
  const server = await start(port)
  const startMs = performance.now() - began

  const walkers = []
  for (let i = 0; i < PLAYERS; i++) walkers.push(await joinAndWalk(port, version, i))
  await pause(SETTLING_MS)
  for (const { seenMoving } of walkers) seenMoving.clear()
  const cpuBefore = server.cpuSeconds()
  await pause(MEASURED_MS)
  const cpuPercent = 100 * (server.cpuSeconds() - cpuBefore) / (MEASURED_MS / 1000)
  const mebibytes = server.mebibytes()

  for (const { client, seenMoving } of walkers) {
    assert.equal(seenMoving.size, PLAYERS - 1, `on ${version}, each should see all the rest move`)
    client.end()
  }
  await server.stop()
  return { startMs, mebibytes, cpuPercent }
}

// The first start writes the settings, and is not timed.
const folder = scratchFolder()
await (await startFray(folder, await freePort())).stop()

const runs = []
for (let run = 1; run <= RUNS; run++) {
  console.error(`run ${run} of ${RUNS}`)
  runs.push({
    squid: await measure(startSquid, '1.21.4'),
    fray: await measure(port => startFray(folder, port), '1.21.11')
  })
}

/** @param {number[]} values */
const median = values => Number(values.sort((a, b) => a - b)[values.length >> 1].toPrecision(3))

console.log(`Medians of ${RUNS} runs, with ${PLAYERS} moving players`)
for (const [figure, target] of Object.entries(TARGETS)) {
  const ratio = median(runs.map(({ squid, fray }) => squid[figure] / fray[figure]))
  console.log(`${figure.padEnd(12)}flying-squid ${median(runs.map(run => run.squid[figure]))}, ` +
    `Fray ${median(runs.map(run => run.fray[figure]))}: 1/${ratio}; ` +
    `target 1/${target} ${verdict(ratio >= target)}`)
}
