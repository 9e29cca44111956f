// Usage: node bench/server/load.js [MINUTES] [PLAYERS]
// A crowd in which each fights a bot, on the default settings, while five a second leave and come
// back. Prints the server's own /status each minute, and judges it against the targets.
import { setTimeout as pause } from 'node:timers/promises'
import { built, freePort, Program, scratchFolder, startFray, verdict } from './program.js'

const LEAVERS_PER_SECOND = 5
const TICKS_PER_MINUTE = 1200
const TARGET = { p99Ms: 25, mebibytes: 500, growth: 0.02, fromMinute: 5, toMinute: 15 }

const [minutes = TARGET.toMinute, players = 1000] = process.argv.slice(2).map(Number)
const port = await freePort()
const config = { server: { 'max-players': players }, rounds: { 'first-to': 0 } }
const fray = await startFray(scratchFolder({ 'config.yml': config }), port)
// It stands in for other machines, so it gets only the time that the server leaves.
const crowd = new Program('chrt',
  ['--idle', 0, built('crowd'), port, players, 'fight', LEAVERS_PER_SECOND])

/** Seconds so far: by the clock, of the whole server's CPU, and of its tick thread's. */
const clocks = () =>
  [performance.now() / 1000, fray.cpuSeconds(), fray.cpuSeconds([String(fray.process.pid)])]

/** @param {string} label that ends the first part of a line of /status */
async function times (label) {
  const match = await fray.line(RegExp(`${label}: median (\\S+), p99 (\\S+), worst (\\S+)`))
  return match.slice(1).map(Number)
}

/** @type {Record<string, number>[]} */
const readings = []
const began = performance.now()
for (let minute = 1; minute <= minutes; minute++) {
  const before = clocks()
  await pause(began + minute * 60_000 - performance.now())
  const [seconds, cpu, tickCpu] = clocks().map((now, i) => now - before[i])
  fray.process.stdin.write('status\n')
  const [[medianMs, p99Ms, worstMs], [sendingMedianMs, sendingP99Ms], [report]] =
    await Promise.all([times('of 50'), times('thread'), crowd.line(/.+/)])
  const reading = {
    minute,
    ...JSON.parse(report),
    medianMs,
    p99Ms,
    worstMs,
    sendingMedianMs,
    sendingP99Ms,
    cpuPercent: Math.round(100 * cpu / seconds),
    tickThreadPercent: Math.round(100 * tickCpu / seconds),
    mebibytes: Number(fray.mebibytes().toFixed(1))
  }
  console.log(JSON.stringify(reading))
  readings.push(reading)
}

/** @param {string} key */
const most = key => Math.max(...readings.map(reading => reading[key]))

/** @param {string} key */
const range = key => `${Math.min(...readings.map(reading => reading[key]))} to ${most(key)}`

const peak = fray.mebibytes('VmHWM')
const pace = readings[minutes - 1].crowdTicks / (minutes * TICKS_PER_MINUTE)
console.log(`Median tick, by minute: ${range('medianMs')} ms
99th-percentile tick, by minute: ${range('p99Ms')} ms; \
target ${TARGET.p99Ms} ${verdict(most('p99Ms') < TARGET.p99Ms)}
Sending, by minute: median ${range('sendingMedianMs')} ms, \
99th percentile ${range('sendingP99Ms')} ms
CPU of the whole process: ${range('cpuPercent')}% of a core; \
of the tick's thread: ${range('tickThreadPercent')}%
Most memory: ${peak.toFixed(0)} MiB; target ${TARGET.mebibytes} ${verdict(peak < TARGET.mebibytes)}
Clients hurt in a minute's last 15 s: ${range('fighting')}; dropped: ${most('dismissals')}; \
they kept ${(100 * pace).toFixed(0)}% of their pace`)
if (minutes >= TARGET.toMinute) {
  const [from, to] = [TARGET.fromMinute, TARGET.toMinute].map(at => readings[at - 1].mebibytes)
  const growth = to / from - 1
  console.log(`Memory at minute ${TARGET.toMinute}, against minute ${TARGET.fromMinute}: ` +
    `${to} and ${from} MiB, ${(100 * growth).toFixed(1)}%; ` +
    `target 2% ${verdict(Math.abs(growth) <= TARGET.growth)}`)
}
await crowd.stop()
await fray.stop()
