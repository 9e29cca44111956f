import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { gzipSync } from 'node:zlib'
import nbt from 'prismarine-nbt'
import { floorOf } from '../e2e/support/schematic.js'
import { cannotBeCapped, capped, complaintOf, eventsOf, folderWith, fray, outputOf } from './run.js'

const fightIn = arena =>
  `rules: pvp\nmode: sword\narena: ${arena}\nfighters: [{name: a}, {name: b}]\n`

test("a schematic is a scenario's arena in fight and sim, from the scenario's folder", t => {
  const folder = folderWith(t, {
    'fight.yml': fightIn('maps/path.schem'),
    'maps/path.schem': floorOf('minecraft:grass_path', 99),
    'maps/path.yml': 'at: [0, 40, 0]\n'
  })
  const { winner, fighters } = eventsOf(join(folder, 'fight.yml')).at(-1)
  assert.ok(fighters[winner].at[1] > 40)
  const batch = JSON.parse(outputOf(['sim', '-n', '3', '--json', 'fight.yml'], { cwd: folder }))
  assert.equal(batch.draws, 0)
})

test('check takes a schematic or the file beside it, and says when it is only a lobby', t => {
  const cwd = folderWith(t, {
    'a.schem': floorOf('stone', 9),
    'a.yml': 'modes: uhc',
    'b.schem': floorOf('stone', 1)
  })
  assert.equal(outputOf(['check', 'a.schem', 'a.yml', 'b.schem'], { cwd }),
    'a.schem: valid arena\na.yml: valid arena\n' +
    'b.schem: valid lobby, with too little room for an arena\n')
})

test('check and fight name an unknown block in a warning, and go on', t => {
  const cwd = folderWith(t, {
    'a.schem': floorOf('mod:marble', 31),
    'fight.yml': fightIn('a.schem')
  })
  for (const args of [['check', 'a.schem'], ['check', 'fight.yml'], ['fight', 'fight.yml']]) {
    const { status, stderr } = fray(args, { cwd })
    assert.equal(status, 0)
    assert.equal(stderr,
      "a.schem: warning: there is no block 'mod:marble', so stone takes its place\n")
  }
})

test("the config's limits.nbt-depth binds the arenas beside it", t => {
  const nest = depth => nbt.comp(depth > 0 ? { in: nest(depth - 1) } : {})
  const warningsAt = depth => fray(['check', 'config.yml'], {
    cwd: folderWith(t, {
      'config.yml': `limits: {nbt-depth: ${depth}}`,
      'arenas/a.schem': floorOf('stone', 31, { Metadata: nest(12) })
    })
  }).stderr
  assert.match(warningsAt(8), /a\.schem: left out: .*more than 8 deep/)
  assert.equal(warningsAt(16), '')
})

test("a built arena's name is offered for a slip", t => {
  const cwd = folderWith(t, { 'fight.yml': fightIn('coloseum') })
  assert.match(complaintOf(['fight', 'fight.yml'], { cwd }), /did you mean 'colosseum'/)
})

test('a file that unpacks to 4 GiB is refused within 200 MB', { skip: cannotBeCapped }, t => {
  const bomb = Buffer.concat(new Array(1024).fill(gzipSync(Buffer.alloc(4 << 20))))
  const { status, stderr } = capped('check', join(folderWith(t, { 'a.schem': bomb }), 'a.schem'))
  assert.equal(status, 2)
  assert.match(stderr, /at most 33554432 bytes/)
})

const samples = process.env.FRAY_SCHEMATICS ?? ''
const noSamples = !existsSync(samples) && "set FRAY_SCHEMATICS to schematic4j's test files"

test("WorldEdit's own files load, and the legacy one is refused", { skip: noSamples }, () => {
  for (const name of ['green-cottage.v2.schem', 'large.v2.schem', 'sponge.v3.schem']) {
    assert.equal(fray(['check', name], { cwd: samples }).stdout, `${name}: valid arena\n`)
  }
  assert.match(complaintOf(['check', 'legacy.schematic'], { cwd: samples }), /legacy MCEdit format/)
})
