// The claims of docs/duel.md, on fewer fights from the same seed.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import {
  ARMOURS, BARE_KITS, CLASSES, DIFFICULTIES, KITS, classRate, difficultyRate, giantRate, guardRate
} from '../../tools/duel_tables.js'

const FIGHTS = 300

test('a fighter who dodges and blocks beats the same fighter who never does', () => {
  for (const [name, kit] of Object.entries(KITS)) {
    const rate = guardRate(kit, FIGHTS)
    assert.ok(rate >= 65, `${name}: ${rate}%`)
  }
})

test('each difficulty beats the one below at least 65% of the time', () => {
  for (const [name, kit] of Object.entries(KITS)) {
    for (let level = 1; level < DIFFICULTIES.length; level++) {
      const rate = difficultyRate(kit, level, FIGHTS)
      assert.ok(rate >= 65, `${DIFFICULTIES[level]} with ${name}: ${rate}%`)
    }
  }
})

test('with no armour too, EXPERT beats HARD, and guarding pays but for a dagger', () => {
  for (const [name, kit] of Object.entries(BARE_KITS)) {
    assert.ok(difficultyRate(kit, 3, FIGHTS) > 55, name)
    assert.ok(kit.hand === 'dagger' || guardRate(kit, FIGHTS) > 50, name)
  }
})

test('an archer wins a matchup in plate', () => {
  assert.ok(classRate('archery', 'large weighted', 'plate', FIGHTS) >= 58)
})

test('every class of weapon has a matchup that it wins and one that it loses', () => {
  for (const own of Object.keys(CLASSES)) {
    const rates = Object.keys(CLASSES).filter(other => other !== own).flatMap(other =>
      Object.keys(ARMOURS).map(armour => classRate(own, other, armour, FIGHTS)))
    assert.ok(Math.max(...rates) >= 58 && Math.min(...rates) <= 42, `${own}: ${rates}`)
  }
})

test('the giant can be beaten by climbing, and not from the ground with a blade', () => {
  for (const blade of ['dagger', 'sword', 'greatsword']) {
    assert.ok(giantRate(blade, true, FIGHTS) > 50, blade)
    assert.equal(giantRate(blade, false, FIGHTS), 0, blade)
  }
})
