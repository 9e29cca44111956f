// The owner's side of a running server: the console, operators, and files that reload.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { startServer } from './support/server.js'
import { until } from './support/wait.js'

test('op on the console lets a player reload, after a restart too, until deop', async t => {
  const server = await startServer(t)
  let alice = await server.join('Alice')
  assert.match(await alice.command('/reload'), /permission fray\.reload/)
  await server.fray.type('op Alice', /Alice is an operator/)
  assert.match(await alice.command('/reload'), /Reloaded/)

  await server.restart('SIGKILL')
  alice = await server.join('Alice')
  assert.match(await alice.command('/reload'), /Reloaded/)
  await server.fray.type('/DEOP alice\r', /not an operator/)
  assert.match(await alice.command('/reload'), /permission/)
})

test('messages.yml is written with comments, reloads live, and survives a mistake', async t => {
  const server = await startServer(t)
  const alice = await server.join('Alice')
  assert.match(readFileSync(join(server.fray.dir, 'messages.yml'), 'utf8'), /^# /)

  server.fray.write('messages.yml', 'chat:\n  line: "{success}%player% {bold}says %words%"\n')
  await server.fray.type('reload', /Reloaded/)
  server.fray.write('messages.yml', 'chat:\n  line: "{sucess}%player%"\n')
  assert.match(await server.fray.type('reload'), /messages\.yml:2:9: .*did you mean 'success'/)

  alice.say('{error}%player% &c')
  assert.equal(await alice.inbox.line(/says/), 'Alice says {error}%player% &c')
})

test('stop on the console says goodbye and exits cleanly, and a player cannot use it', async t => {
  const server = await startServer(t)
  const alice = await server.join('Alice')
  assert.match(await alice.command('/stop'), /console/)
  assert.match(await server.fray.type('list'), /1 online: Alice/)
  await server.fray.type('stop', /Alice left/)
  await server.fray.ended()
  assert.match(alice.farewell, /stopping/)
})

test('log-level leaves out what is below it, from the next reload', async t => {
  const server = await startServer(t, { config: { server: { 'log-level': 'warning' } } })
  await server.join('Alice')
  server.fray.write('config.yml', { server: { 'log-level': 'info' } })
  await server.fray.type('reload', /Reloaded/)
  await server.join('Bob')
  await until('the log', () => /Bob joined/.test(server.fray.output))
  assert.doesNotMatch(server.fray.output, /Alice joined/)
})
