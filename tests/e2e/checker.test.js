// Tests the strict checker: a real session passes, and each requirement fails once it is broken.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { test } from 'node:test'
import { INTENT } from './support/connection.js'
import { startServer } from './support/server.js'
import { setup } from './support/setups.js'
import { BROKEN_HUD } from './tampering/broken-hud.js'
import { BROKEN_ITEMS } from './tampering/broken-items.js'
import { BROKEN_PLAY } from './tampering/broken-play.js'
import { BROKEN_WIRE } from './tampering/broken-wire.js'
import { BROKEN_WORLD } from './tampering/broken-world.js'
import { Tape } from './tampering/tape.js'

const BROKEN_GAME = {
  ...BROKEN_WIRE, ...BROKEN_WORLD, ...BROKEN_PLAY, ...BROKEN_ITEMS, ...BROKEN_HUD
}
const BROKEN_STATUS = {
  'give its version and player counts in the status': tape =>
    tape.edit('server_info', status => { status.response = '{"description":"no version"}' })
}

const snapshot = ({ checker }) => ({ packets: [...checker.packets], view: checker.view })

async function recordGame (server) {
  const player = await server.join()
  await player.spawnBot('expert')
  await player.inbox.first('damage_event')
  await player.inbox.first('sound_effect')
  await player.settled()
  player.hangUp()
  await player.closed()
  return snapshot(player)
}

async function recordStatus (server) {
  const connection = server.connect()
  connection.handshake(INTENT.status)
  connection.send('ping_start')
  await connection.inbox.first('server_info')
  return snapshot(connection)
}

async function tamperWith (t, session, breakages) {
  await t.test('it passes untouched', () => assert.equal(new Tape(session).play(), null))
  for (const [requirement, ways] of Object.entries(breakages)) {
    await t.test(`it fails if the server does not ${requirement}`, () => {
      for (const [index, tamper] of [ways].flat().entries()) {
        const tape = new Tape(session)
        tamper(tape)
        const violation = tape.play()
        assert.equal(violation?.requirement, requirement, `way ${index + 1}: ${violation}`)
      }
    })
  }
}

test('a recorded game is judged', async t => {
  await tamperWith(t, await recordGame(await startServer(t, setup('ring'))), BROKEN_GAME)
})

test('a recorded status ping is judged', async t => {
  await tamperWith(t, await recordStatus(await startServer(t)), BROKEN_STATUS)
})

test('every requirement of the checker has a way to break it', () => {
  const folder = new URL('./strict/', import.meta.url)
  const stated = readdirSync(folder, { recursive: true })
    .filter(name => name.endsWith('.js'))
    .map(name => readFileSync(new URL(name, folder), 'utf8'))
    .flatMap(source => [...source.matchAll(/\bmust\(\s*'(.+?)'/g)])
    .map(([, requirement]) => requirement)
  assert.deepEqual(stated.sort(), Object.keys({ ...BROKEN_GAME, ...BROKEN_STATUS }).sort())
})
