// Usage: node bench/server/load.js [MINUTES] [PLAYERS]
// A crowd in which each fights a bot, on the default settings, while five a second leave and come
// back. Prints the server's own /status each minute, and judges it against the targets.
import { setTimeout as pause } from 'node:timers/promises'
import { built, freePort, Program, scratchFolder, startFray, verdict } from './program.js'

const LEAVERS_PER_SECOND = 5
const TARGET = { p99Ms: 25, mebibytes: 500, growth: 0.02, fromMinute: 5, toMinute: 15 }

const [minutes = TARGET.toMinute, players = 1000] = process.argv.slice(2).map(Number)
const port = await freePort()
const config = { server: { 'max-players': players }, rounds: { 'first-to': 0 } }
const fray = await startFray(scratchFolder({ 'config.yml': config }), port)
const crowd = new Program(built('crowd'), [port, players, 'fight', LEAVERS_PER_SECOND])

const readings = []
const began = performance.now()
for (let minute = 1; minute <= minutes; minute++) {
  const cpuBefore = fray.cpuSeconds()
  await pause(began + minute * 60_000 - performance.now())
  fray.process.stdin.write('status\n')
  const [, median, p99, worst] = await fray.line(/median (\S+), p99 (\S+), worst (\S+)/)
  const reading = {
    minute,
    ...JSON.parse((await crowd.line(/.+/))[0]),
    medianMs: Number(median),
    p99Ms: Number(p99),
    worstMs: Number(worst),
    cpuPercent: Math.round((fray.cpuSeconds() - cpuBefore) / 0.6),
    mebibytes: Number(fray.mebibytes().toFixed(1))
  }
  console.log(JSON.stringify(reading))
  readings[minute] = reading
}

const p99Ms = Math.max(...readings.flatMap(reading => reading.p99Ms))
const peak = fray.mebibytes('VmHWM')
console.log(`99th-percentile tick in the worst minute: ${p99Ms} ms; ` +
  `target ${TARGET.p99Ms} ${verdict(p99Ms < TARGET.p99Ms)}`)
console.log(`Most memory: ${peak.toFixed(0)} MiB; ` +
  `target ${TARGET.mebibytes} ${verdict(peak < TARGET.mebibytes)}`)
if (minutes >= TARGET.toMinute) {
  const growth = readings[TARGET.toMinute].mebibytes / readings[TARGET.fromMinute].mebibytes - 1
  console.log(`From minute ${TARGET.fromMinute} to ${TARGET.toMinute}: ` +
    `${(100 * growth).toFixed(1)}%; target 2% ${verdict(Math.abs(growth) <= TARGET.growth)}`)
}
await crowd.stop()
await fray.stop()
