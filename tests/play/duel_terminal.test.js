// A duel through a pseudo-terminal of 80 by 24, on a tmux server of the test's own.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { program } from '../cli/run.js'

function openTerminal (t) {
  const home = mkdtempSync(join(tmpdir(), 'fray-'))
  const env = { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', FRAY: program }
  const tmux = (...args) =>
    execFileSync('tmux', ['-S', join(home, 'tmux'), '-f', '/dev/null', ...args], { env }).toString()
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh')
  t.after(() => {
    tmux('kill-server')
    rmSync(home, { recursive: true, maxRetries: 5 })
  })
  const screen = () => tmux('capture-pane', '-p').trimEnd()
  return {
    screen,
    colouredScreen: () => tmux('capture-pane', '-p', '-e'),
    // Presses keys, and waits for the screen to match.
    async press (keys, expected) {
      tmux('send-keys', ...keys)
      for (let tries = 0; tries < 400 && !expected.test(screen()); tries++) await sleep(25)
      assert.match(screen(), expected)
    }
  }
}

const START = ['"$FRAY" play duel --seed 1', 'Enter']
const ratAt = health => new RegExp(`${health}/50\\n(.*\\n){7,12}>$`)

test('a fight is won with completion and history, and its prize is completed too', async t => {
  const terminal = openTerminal(t)
  await terminal.press(START, ratAt(50))
  assert.ok(terminal.colouredScreen().includes('\x1b[1m'))

  await terminal.press(['s', 'Tab'], /slash, stab, shoot, shake, status, skills\n> s$/)
  await terminal.press(['C-u', 'ch', 'Tab'], /> chop$/)
  await terminal.press(['bo', 'Tab'], /> chop body$/)
  await terminal.press(['o', 'Tab', 'Tab'], /> chop body of rat$/)
  await terminal.press(['Enter'], ratAt(38))
  assert.match(terminal.screen(), /> chop body of rat\n[^]*Your chop hits the rat's/)

  await terminal.press(['chpo', 'Enter'], /did you mean 'chop'\?\n>$/)
  await terminal.press(['Up', 'Up'], /> chop body of rat$/)
  await terminal.press(['Enter'], ratAt(26))
  await terminal.press(['Up', 'Enter'], ratAt(14))
  await terminal.press(['Up', 'Enter'], ratAt(2))
  await terminal.press(['Up', 'Enter'], /You win[^]*Choose a prize[^]*>$/)

  await terminal.press(['ta', 'Tab', 'le', 'Tab'], /> take leather jerkin$/)
  await terminal.press(['Enter'], /worn +gambeson, leather jerkin[^]*>$/)
  await terminal.press(['C-d'], /Saved\..*\n[$#]$/)
})

test('Ctrl-C loses nothing, and leaves the terminal as it was', async t => {
  const terminal = openTerminal(t)
  await terminal.press(START, ratAt(50))
  await terminal.press(['chop', 'Enter'], ratAt(38))
  await terminal.press(['C-c'], /[$#]$/)
  await terminal.press(['clear; stty -a', 'Enter'], / icanon [^]*[$#]$/)
  await terminal.press(START, ratAt(38))
})
