// The claims of docs/duel.md, on fewer fights from the same seed.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import {
  ARMOURS, BARE_KITS, CLASSES, DIFFICULTIES, KITS, classRate, difficultyRate, giantRate, guardRate
} from '../../tools/duel_tables.js'

const FIGHTS = 300

test('dodging and blocking beat never guarding, all else being equal', () => {
  for (const [name, kit] of Object.entries(KITS)) {
    const rate = guardRate(kit, FIGHTS)
    assert.ok(rate >= 65, `${name}: ${rate}%`)
  }
})

test('every difficulty wins 65% or more against the next easier', () => {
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

test('no class of weapon wins all of its matchups, or loses them all', () => {
  for (const own of Object.keys(CLASSES)) {
    const rates = Object.keys(CLASSES).filter(other => other !== own).flatMap(other =>
      Object.keys(ARMOURS).map(armour => classRate(own, other, armour, FIGHTS)))
    assert.ok(Math.max(...rates) >= 58 && Math.min(...rates) <= 42, `${own}: ${rates}`)
  }
})

test('the giant falls to a climber, and never to a blade on the ground', () => {
  for (const blade of ['dagger', 'sword', 'greatsword']) {
    assert.ok(giantRate(blade, true, FIGHTS) > 50, blade)
    assert.equal(giantRate(blade, false, FIGHTS), 0, blade)
  }
})
