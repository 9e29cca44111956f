// Tactics on a terminal of 80 by 24, on a tmux server of the test's own.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { program } from '../cli/run.js'
import { battleFile, easyCampaign } from './tactics_support.js'

const PATIENCE_MS = 20000
const PROMPT = /[$#]\n*$/

function openTerminal(t, variables = {}) {
  const home = mkdtempSync(join(tmpdir(), 'fray-'))
  const env = { ...process.env, TMUX: '', XDG_DATA_HOME: home, LC_ALL: 'C.UTF-8', NO_COLOR: '' }
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-S', join(home, 'tmux'), '-f', '/dev/null', ...args], {
      env
    }).toString()
  tmux('new-session', '-d', '-x', '80', '-y', '24', '-c', home, 'sh')
  t.after(() => {
    tmux('kill-server')
    rmSync(home, { recursive: true, maxRetries: 10 })
  })
  const screen = () => tmux('capture-pane', '-p')

  async function sees(expected) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
      if (expected.test(screen())) return
    }
    assert.match(screen(), expected)
  }

  const press = (keys, expected) => {
    tmux('send-keys', ...keys)
    return sees(expected)
  }

  return {
    tmux,
    screen,
    sees,
    press,
    // The game's process id is left in a file, for the tests that signal it.
    start(flags, expected) {
      const settings = Object.entries({ TERM: 'xterm-256color', ...variables }).map(pair =>
        pair.join('=')
      )
      const words = ['env', ...settings, program, 'play', 'tactics', ...flags].map(
        word => `'${word}'`
      )
      writeFileSync(join(home, 'game'), `echo $$ >pid; stty -g >modes; exec ${words.join(' ')}`)
      return press(['sh game', 'Enter'], expected)
    },
    // Plays the same save by text commands.
    pipe: (flags, input) => execFileSync(program, ['play', 'tactics', ...flags], { env, input }),
    signal: name => process.kill(Number(readFileSync(join(home, 'pid'), 'utf8')), name),
    // 0 and 2 are the left and right buttons, and 35 is a move. TERM=screen has the old form.
    mouse(button, [x, y], expected) {
      const report = (code, end) =>
        variables.TERM.startsWith('screen')
          ? `\x1b[M${String.fromCharCode(32 + (end === 'm' ? 3 : code), 33 + x, 33 + y)}`
          : `\x1b[<${code};${x + 1};${y + 1}${end}`
      const bytes = Buffer.from(report(button, 'M') + (button === 35 ? '' : report(button, 'm')))
      return press(['-H', ...[...bytes].map(byte => byte.toString(16))], expected)
    },
    find(text) {
      const rows = screen().split('\n')
      const y = rows.findIndex(row => row.includes(text))
      return [rows[y].indexOf(text), y]
    },
    async assertRestored() {
      await sees(PROMPT)
      await press(['clear; stty -g | cmp - modes && echo same modes', 'Enter'], /^same modes/m)
      assert.equal(
        tmux('display', '-p', '#{alternate_on} #{mouse_any_flag} #{cursor_flag}').trim(),
        '0 0 1'
      )
    }
  }
}

const READY = /Enter act/
const yourTurn = round => new RegExp(`Round ${round}, your turn[^]*Enter act`)

async function inFirstBattle(t) {
  const terminal = openTerminal(t)
  await terminal.start(['--seed', '1'], /March on/)
  await terminal.press(['Enter'], yourTurn(1))
  return terminal
}

test('a battle is won by keyboard, with previews, undo, and R to end the turn', async t => {
  const terminal = openTerminal(t)
  await terminal.start(
    [battleFile(t)],
    /HP 20\/20[^]*AP 3\/3.*Moves 3\/3[^]*Armor Class 0[^]*Enter act/
  )
  await terminal.press(['Down', 'Down'], /Walk \(2 moves\)/)
  await terminal.press(['Enter'], /Moves 1\/3[^]*Enter act/)
  await terminal.press(['u'], /Moves 3\/3/)
  await terminal.press(['d'], /Moves 2\/3[^]*Enter act/)
  await terminal.press(['R'], yourTurn(2))
  await terminal.sees(/Dummy hits you for 2 \(18 left\)/)
  await terminal.press(['Tab'], /Attack Dummy \(1 AP\)[^]*Dummy: 4 damage, HP 16 -> 12/)
  for (const left of [2, 1, 0])
    await terminal.press(['Enter'], new RegExp(`AP ${left}/3[^]*Enter act`))
  await terminal.press(['r'], /Dummy: 4 damage, dies/)
  await terminal.press(['Enter'], /VICTORY/)
  await terminal.press(['m'], /Log[^]*You hit Dummy for 4 \(12 left\)[^]*Dummy dies/)
  await terminal.press(['Enter'], /Enter go on/)
  await terminal.press(['Enter'], PROMPT)
  await terminal.assertRestored()
})

for (const TERM of ['xterm-256color', 'screen-256color']) {
  test(`a battle is won by mouse in ${TERM}: point, click and right click`, async t => {
    const terminal = openTerminal(t, { TERM })
    await terminal.start([battleFile(t)], READY)
    const [x, y] = terminal.find('@')
    await terminal.mouse(2, [x + 24, y], /Inspect[^]*Attack 2, defence 0/)
    await terminal.mouse(0, terminal.find('Esc close'), READY)
    await terminal.mouse(35, [x + 6, y], /Walk \(1 move\)/)
    await terminal.mouse(0, [x + 6, y], /Moves 2\/3[^]*Enter act/)
    await terminal.mouse(0, terminal.find('R end turn'), yourTurn(2))
    const target = [x + 12, y]
    await terminal.sees(/HP 16 -> 12/)
    for (const left of [2, 1, 0])
      await terminal.mouse(0, target, new RegExp(`AP ${left}/3[^]*Enter act`))
    await terminal.mouse(0, terminal.find('R end turn'), /4 damage, dies/)
    await terminal.mouse(0, target, /VICTORY/)
  })
}

test("the key that skips the enemies' turn does not also end or spend the next", async t => {
  const terminal = openTerminal(t)
  await terminal.start([battleFile(t)], READY)
  await terminal.press(['r', 'r', 'c'], /Round 2, your turn[^]*Esc close/)
  await terminal.press(['Enter', 'r', 'w', 'c'], /Round 3, your turn[^]*Moves 3\/3[^]*Esc close/)
})

test('when every enemy is hidden, the screen says where to look', async t => {
  const tiles = [{ at: [5, 2], tile: 'tall_grass' }]
  await openTerminal(t).start([battleFile(t, { tiles })], /1 hidden[^]*Enemies in tall grass show/)
})

test('an item is aimed with a preview of all it touches, and lit TNT is shown', async t => {
  const terminal = openTerminal(t)
  const others = [
    { name: 'a', kind: 'dummy', at: [4, 2] },
    { name: 'b', kind: 'dummy', at: [4, 3] },
    { name: 'lurker', kind: 'dummy', at: [5, 2] }
  ]
  const tiles = [{ at: [5, 2], tile: 'tall_grass' }]
  await terminal.start(
    [battleFile(t, { hero: { inventory: ['tnt'] }, others, tiles })],
    /3 enemies, 1 hidden/
  )
  await terminal.press(['i'], /Pack[^]*2 {2}TNT/)
  await terminal.press(['2'], /A: 8 damage[^]*B: 5 damage/)
  assert.doesNotMatch(terminal.screen(), /Lurker|D3/)
  await terminal.press(['Left'], /A: 5 damage[^]*B: 3 damage/)
  await terminal.press(['Enter'], /! TNT[^]*Enter act/)
})

test("a boss's marks are shown, and a dodge gets the banner", async t => {
  const terminal = openTerminal(t)
  const hero = { stats: { 'evasion-percent': 100 } }
  await terminal.start(
    [battleFile(t, { hero, others: [{ name: 'ram', kind: 'old_bramblehorn', at: [6, 2] }] })],
    READY
  )
  await terminal.press(['r', 'Space'], /You stand on a marked tile![^]*Enter act/)
  assert.match(terminal.screen(), /! 20 !/)
  await terminal.press(['r'], /Stay on the marked tile\?/)
  await terminal.press(['r', 'Space'], /Round 3[^]*✦ DODGED! Thanks to evasion/)
})

test('the hints of the first battle follow what the player does', async t => {
  const terminal = openTerminal(t)
  await terminal.start(easyCampaign(t), /March on/)
  await terminal.press(['m'], /You are @/)
  await terminal.press(['w'], /Press R to end your turn/)
  await terminal.press(['?'], /Help[^]*end the turn/)
  await terminal.press(['NPage'], /Armor Class is a chance to dodge/)
  await terminal.press(['Enter', '3'], /Aim with the arrows/)
})

test('a campaign is quit and resumed mid-battle; kill -9 loses at most one action', async t => {
  const terminal = await inFirstBattle(t)
  const board = () =>
    terminal
      .screen()
      .split('\n')
      .slice(0, 17)
      .map(row =>
        row
          .slice(0, 48)
          .replace(/[[\]●•<>]/g, ' ')
          .trimEnd()
      )
  await terminal.press(['r', 'Space'], yourTurn(2))
  const left = board()
  await terminal.press(['q'], /Saved/)
  await terminal.start([], yourTurn(2))
  assert.deepEqual(board(), left)

  await terminal.press(['r', 'Space'], yourTurn(3))
  terminal.tmux('send-keys', 'r')
  terminal.signal('SIGKILL')
  await terminal.sees(PROMPT)
  terminal.tmux('respawn-pane', '-k')
  await terminal.sees(/^[$#]\n*$/)
  await terminal.start([], yourTurn('[34]'))
})

test('the camp: spoils, a prize, a level, the trader, the pack, marching and retreat', async t => {
  const terminal = openTerminal(t)
  const win = async () => {
    await terminal.press(['m'], READY)
    const [, key] = terminal.screen().match(/(\d) Doom/)
    await terminal.press([key, 'Enter'], /VICTORY/)
    await terminal.press(['Enter'], /Victory![^]*Spoils: \d+ emeralds/)
  }
  // Only some prizes ask to be equipped, and `n` is harmless otherwise.
  const pick = () =>
    terminal.press(['p', 'Enter', 'n', 'n', 'Home'], /^(?![^]*Pick a prize)[^]*March on/)
  await terminal.start(['--seed', '1', ...easyCampaign(t)], /March on/)
  await win()
  await terminal.press(['m'], /Pick a prize first/)
  await pick()
  await win()
  await pick()
  await terminal.press(['t'], /Each point: \+1 Speed/)
  await terminal.press(['Enter'], /You put a point in Speed/)
  await terminal.press(['b', 'Enter'], /You buy/)
  await terminal.press(['n', 'Left', 'i'], /Enter equip/)
  await terminal.press(['Up', 'd'], /Discard it\?/)
  await terminal.press(['y'], /You leave behind/)
  await terminal.press(['Left', 'm'], /battle 3 of 5[^]*Moves 4\/4/)
  await terminal.press(['g'], /Retreat\?/)
  await terminal.press(['Enter'], READY)
  await terminal.press(['g', 'y'], /DEFEAT/)
  await terminal.press(['Enter'], /Defeat\.[^]*battle 1 of 5/)
})

test('the camp: an ally with its real figures, dismissing it, and a repair', async t => {
  const terminal = openTerminal(t)
  const kit = ['iron_golem_spawn_egg', { item: 'bow', durability: 1 }]
  const flags = easyCampaign(t, { kit, downs: { extra: { 'health-percent': 300, attack: 2 } } })
  terminal.pipe(flags, 'use iron_golem_spawn_egg 1 4\nuse doom\n')
  await terminal.start(flags, /Your party/)
  await terminal.press(['y'], /Iron Golem[^]*60 HP, attack 7/)
  await terminal.press(['Enter'], /Part with it for good\?/)
  await terminal.press(['y'], /^(?![^]*Your party)[^]*You part with Iron Golem/)
  await terminal.press(['r'], /Bow +4 ♦/)
  await terminal.press(['Enter'], /^(?![^]*r {2}Repair)[^]*You repair Bow for 4 emeralds/)
})

test('it says when the window is too small, and fills a large one', async t => {
  const terminal = openTerminal(t)
  await terminal.start([battleFile(t)], READY)
  const resize = (x, y) => terminal.tmux('resize-window', '-x', `${x}`, '-y', `${y}`)
  resize(60, 20)
  await terminal.sees(/too small: 60x20/)
  resize(160, 50)
  await terminal.sees(/^.{140,}your turn\n(.*\n){48} Enter act/)
  await terminal.press(['d'], /Moves 2\/3/)
})

test('the largest board fits, with a 2x2 creature in its far corner', async t => {
  const terminal = openTerminal(t)
  const content = { arenas: { yard: { width: 16, height: 16 } } }
  await terminal.start(
    [battleFile(t, { content, others: [{ name: 'spider', kind: 'spider', at: [14, 14] }] })],
    READY
  )
  assert.match(terminal.screen(), /^.{43,45}Sp.*\n.{43,45}10/m)
})

for (const variables of [{ NO_COLOR: '1' }, { TERM: 'vt100' }, { LC_ALL: 'C', TERM: 'xterm' }]) {
  test(`it can be played with ${JSON.stringify(variables)}`, async t => {
    const terminal = openTerminal(t, variables)
    await terminal.start(
      [battleFile(t, { tiles: [{ at: [0, 0], tile: 'obstacle' }] })],
      /##[^]*[•o] [^]*Enter act/
    )
    await terminal.press(['Tab', 'Enter'], /\[ Du \][^]*Dummy: 4 damage/)
    if (variables.LC_ALL) assert.match(terminal.screen(), /^[\n -~]*$/)
    else assert.doesNotMatch(terminal.tmux('capture-pane', '-p', '-e'), /[[;][34][0-8][;m]/)
  })
}

const endings = {
  q: terminal => terminal.tmux('send-keys', 'q'),
  'Ctrl-C': terminal => terminal.tmux('send-keys', 'C-c'),
  SIGTERM: terminal => terminal.signal('SIGTERM'),
  SIGHUP: terminal => terminal.signal('SIGHUP')
}
for (const [name, end] of Object.entries(endings)) {
  test(`the terminal is restored after ${name}`, async t => {
    const terminal = await inFirstBattle(t)
    end(terminal)
    await terminal.assertRestored()
  })
}

test('the terminal is restored on Ctrl-Z, and the game comes back with fg', async t => {
  const terminal = await inFirstBattle(t)
  await terminal.press(['C-z'], /Stopped/)
  await terminal.assertRestored()
  await terminal.press(['fg', 'Enter'], yourTurn(1))
  await terminal.press(['r', 'Space'], yourTurn(2))
})

test('the terminal is restored when a save fails, and the reason is on it', async t => {
  const terminal = await inFirstBattle(t)
  terminal.pipe([], 'end\n')
  await terminal.press(['r'], /saves\.sqlite/)
  await terminal.assertRestored()
})
