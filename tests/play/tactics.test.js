// Tactics through the program, with piped input.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { example, folderWith, fray, outputOf, program, root } from '../cli/run.js'
import { battleFile, easyCampaign } from './tactics_support.js'

// Plays some lines, with saves that last as long as the test.
function player(t, ...usualFlags) {
  const env = { ...process.env, XDG_DATA_HOME: folderWith(t, {}) }
  const play = (lines, ...flags) =>
    outputOf(['play', 'tactics', ...usualFlags, ...flags], { env, input: lines.join('\n') })
  return Object.assign(play, { env })
}

const answers = output => output.split(/^> .*\n/m).slice(1)
// Each row is a line to type, and the answer that it must get.
function assertDialogue(play, rows) {
  const said = answers(play(rows.map(([line]) => line)))
  rows.forEach(([, pattern], i) => assert.match(said[i], pattern))
}
const lastBoard = output => output.slice(output.lastIndexOf('    0  1  2')).split(/^(>|Saved)/m)[0]

test('fray fight narrates a tactics scenario, to its result', () => {
  assert.match(
    outputOf(['fight', example('tactics_script')]),
    /Hero hits Zombie for 22 with the mace.*\n {2}Skeleton takes 11 from slam[^]*not enough AP/
  )
  assert.match(
    outputOf(['fight', example('tactics_ford')]),
    /\n(hero|raiders) wins in round \d+ \(seed 1\)\.\n$/
  )
})

test('docs/tactics-tables.md is what the data gives', () => {
  assert.equal(
    readFileSync(join(root, 'docs/tactics-tables.md'), 'utf8'),
    outputOf(['data', '--tables']),
    'stale: run ./fray data --tables >docs/tactics-tables.md'
  )
})

test("a designer's new item describes itself in the tables", t => {
  const pike = {
    class: 'weapon',
    type: 'blunt',
    attack: 5,
    range: 2,
    abilities: { poison: { turns: 2, chance: 40 } }
  }
  const folder = folderWith(t, {
    'pike.yml': JSON.stringify({ tactics: { items: { war_pike: pike } } })
  })
  assert.match(
    outputOf(['data', '--tables', '--content', folder]),
    /\| War Pike \| 5 \| Blunt \| 2 \| 2 \| {2}\| 40% chance: inflicts Poison for 2 turns \|/
  )
})

test('a battle from a file is won with move, preview, attack, undo and end', t => {
  const [, undone, , foretold, , , , spent, , won] = answers(
    player(t)(
      [
        'move 2 2',
        'undo',
        'move 4 2',
        'preview attack dummy',
        'attack dummy',
        'attack 5 2',
        'attack dummy',
        'undo',
        'look',
        'attack dummy',
        'look'
      ],
      battleFile(t)
    )
  )
  assert.match(undone, /at 1,2 .* 3 moves/)
  assert.match(foretold, /Dummy: 4 damage, HP 16 -> 12/)
  assert.match(spent, /Only a move/)
  assert.match(won, /Dummy dies\.[^]*Victory!\n$/)
})

test('use, equip, pack and inspect take names as people type them', t => {
  const hero = { health: 10, 'max-health': 20, inventory: ['cooked_beef', 'iron_axe'] }
  const said = answers(
    player(t)(
      [
        '\ufeffUSE Cooked Beef\r',
        '',
        '# a comment',
        'equip minecraft:iron-axe',
        'pack',
        'inspect dummy',
        'inspect 0 0',
        'inspect iron axe',
        'inspect Mining Fatigue',
        'inspect'
      ],
      battleFile(t, { hero })
    )
  )
  const expected = [
    /You heal 5 \(now 15\)/,
    /Iron Axe: 8 dmg, 2 AP/,
    /iron_axe, in hand/,
    /Dummy, 16\/16 HP/,
    /Floor: open ground/,
    /Inflicts Stun for 1 turn/,
    /Mining Fatigue: -1 AP/,
    /You, 15\/20 HP/
  ]
  expected.forEach((pattern, i) => assert.match(said[i], pattern))
})

test('a unit can be named as the board or the narration shows it', t => {
  const others = [
    { name: 'dummy1', kind: 'dummy', at: [2, 2] },
    { name: 'dummy2', kind: 'dummy', at: [1, 3] }
  ]
  const said = answers(
    player(t)(['attack Dummy 2', 'attack d1', 'inspect D2'], battleFile(t, { others }))
  )
  const expected = [/You hit Dummy 2 for 4/, /You hit Dummy 1 for 4/, /Dummy 2, 16\/20 HP/]
  expected.forEach((pattern, i) => assert.match(said[i], pattern))
})

test('a typo gets a suggestion, and a refusal its reason', t => {
  const said = answers(
    player(t)(
      [
        'atack dummy',
        'attack dumy',
        'use braed',
        'inspect posion',
        'move 7 5',
        'march',
        'xyzzy \x1b[2J'
      ],
      battleFile(t)
    )
  )
  const expected = [
    /did you mean 'attack'/,
    /did you mean 'dummy'/,
    /did you mean 'bread'/,
    /did you mean 'poison'/,
    /Too far/,
    /must wait until the battle is over/,
    /'help' lists them/
  ]
  expected.forEach((pattern, i) => assert.match(said[i], pattern))
})

test("'end' lines piped into a new game are turns of the first battle", t => {
  assert.match(
    player(t)(['end', 'end'], '--seed', '1'),
    /battle 1 of 5\. Round 1\.[^]*Round 2[^]*Round 3/
  )
})

test('a campaign resumes mid-battle, keeps its own seed, and starts over with --new', t => {
  const play = player(t)
  const before = play(['end', 'end', 'quit', 'end'], '--seed', '1')
  const resumed = play([], '--seed', '2')
  assert.match(resumed, /keeps its own seed[^]*Round 3/)
  assert.equal(lastBoard(resumed), lastBoard(before))
  assert.match(play([], '--player', 'other'), /Round 1/)
  assert.match(play([], '--new'), /Round 1/)
})

test('retreat asks first, and then starts the biome over', t => {
  const [asked, done, again] = answers(player(t)(['retreat', 'retreat yes', 'end']))
  assert.match(asked, /counts as a defeat/)
  assert.match(done, /Defeat\.[^]*In camp/)
  assert.match(again, /battle 1 of 5\. Round 1/)
})

test('scenario prints a file that starts the same battle', t => {
  const play = player(t)
  const output = play(['scenario'], '--seed', '5')
  const text = answers(output)[0].replace(/^Saved.*/m, '')
  const file = join(folderWith(t, { 'battle.yml': text }), 'battle.yml')
  assert.equal(
    lastBoard(play([], file, '--seed', text.match(/--seed (\d+)/)[1])),
    lastBoard(output)
  )
})

test('each camp choice has a command, and is saved', t => {
  const play = player(t, ...easyCampaign(t))
  play(['use doom', 'pick 1', 'march', 'equip iron_sword', 'use doom'], '--seed', '1')
  assertDialogue(play, [
    ['march', /Pick a prize first/],
    ['inspect prize 4', /^ 1 .*\n 2 .*\n 3 .*\n$/],
    ['pick 4', /Choose from 1 to 3/],
    ['pick 2', /You take/],
    ['train sped', /did you mean 'Speed'/],
    ['train melee power', /You put a point in Melee Power/],
    ['attune slashing', /no affinity point/],
    ['buy 1', /You buy .* for \d+ emerald/],
    ['repair iron sword', /That needs no repair/],
    ['eat bread', /You are in full health/],
    ['discard bread', /You leave behind Bread/],
    ['sell iron_sword', /You sell Iron Sword for/],
    ['equip bread', /No such item/],
    ['dismiss 1', /nothing to dismiss/],
    ['attack zombie', /You are in camp/]
  ])
  assert.match(play(['inspect']), /\+1 melee damage/)
})

test('a repair by name goes to the one that needs it, and not to a spare', t => {
  const kit = [{ item: 'iron_sword', durability: 50 }]
  const play = player(t, ...easyCampaign(t, { kit }))
  play(['use doom'], '--seed', '1')
  assertDialogue(play, [
    ['repair iron sword', /You repair Iron Sword for 4 emeralds/],
    ['repair iron sword', /That needs no repair/]
  ])
})

test('a prize that the pack has no room for is said to be at risk, and waits', t => {
  const kit = [{ item: 'stick', count: 45 }]
  const downs = { prizes: 'rich', supplies: 'rich' }
  const play = player(t, ...easyCampaign(t, { kit, downs, loot: { rich: ['mace'] } }))
  play(['use doom'], '--seed', '1')
  assertDialogue(play, [
    ['pick 1', /Your pack is full/],
    ['look', /Lost unless you make room: Mace/],
    ['discard stick', /You leave behind Stick/],
    ['pack', /mace/]
  ])
})

test('everyone takes part, however cramped the content makes a board', t => {
  const ground = [
    { tile: 'lava', percent: 50 },
    { tile: 'wall', percent: 50 }
  ]
  const downs = { side: 6, ground, enemies: ['spider'], 'enemy-count': 7 }
  assert.match(player(t, ...easyCampaign(t, { downs }))([], '--seed', '1'), /spider7 at/)
})

test("a creature's kind may be any name, even the hero's or a numbered one", t => {
  for (const enemies of [['hero', 'zombie'], ['zombie1', 'zombie'], ['z'.repeat(63)]]) {
    const creatures = { [enemies[0]]: { health: 5 } }
    const downs = { enemies, 'enemy-count': enemies[0] === 'hero' ? 2 : 3 }
    assert.match(player(t, ...easyCampaign(t, { creatures, downs }))([], '--seed', '1'), /Round 1/)
  }
})

test('the whole campaign can be played through, into New Game+', t => {
  const lines = Array(25).fill(['use doom', 'use doom', 'use doom', 'pick 1', 'march']).flat()
  assert.match(
    player(t, ...easyCampaign(t))(lines, '--seed', '1'),
    /won the campaign[^]*\(New Game\+1\)\. Round 1/
  )
})

test('a save that cannot be loaded is reported, and left as it is', t => {
  const play = player(t)
  const easy = easyCampaign(t)
  play(['end'], ...easy)
  const { status, stderr } = fray(['play', 'tactics'], { env: play.env, input: 'end\n' })
  assert.equal(status, 2)
  assert.match(stderr, /saves\.sqlite.*doom.*The save is untouched/)
  assert.match(play([], ...easy), /Round 2/)

  const path = join(play.env.XDG_DATA_HOME, 'fray/saves.sqlite')
  writeFileSync(path, readFileSync(path, 'latin1').replaceAll('{"version"', '?"version"'), 'latin1')
  assert.match(fray(['play', 'tactics'], { env: play.env, input: '' }).stderr, /--new replaces it/)
  assert.match(play([], '--new'), /Round 1/)

  const junk = 'this is no database. '.repeat(100)
  writeFileSync(path, junk)
  assert.match(
    fray(['play', 'tactics'], { env: play.env, input: 'end\n' }).stderr,
    /saves\.sqlite/
  )
  assert.equal(readFileSync(path, 'utf8'), junk)
})

test('a game that cannot save stops, says so, and leaves what another has saved', async t => {
  const play = player(t)
  const first = spawn(program, ['play', 'tactics'], { env: play.env })
  t.after(() => first.kill())
  await once(first.stdout, 'data')
  play(['end', 'end'])
  first.stdin.end('end\nend\nend\n')
  const [[complaint], [status]] = await Promise.all([
    once(first.stderr, 'data'),
    once(first, 'exit')
  ])
  assert.equal(status, 1)
  assert.match(complaint.toString(), /saves\.sqlite/)
  assert.match(play([]), /Round 3/)
})
