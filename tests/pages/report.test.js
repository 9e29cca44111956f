// The lab's report, in Chromium. openPage fails a test on any request or console error.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { findingsOf, hostileFile, hostileNames } from '../cli/lab_support.js'
import { example, folderWith, scenarioFile } from '../cli/run.js'
import { assertFitsWidth, openPage, phone, screenshot } from './support/browser.js'

const knights = example('duel_knights')

async function openReport (t, args, options) {
  const file = join(folderWith(t, {}), 'report.html')
  const findings = findingsOf(...args, '-n', '30', '--html', file)
  return { findings, page: await openPage(t, file, options) }
}

const mmoFile = t => scenarioFile(t, {
  rules: 'mmo', fighters: [{ name: 'a', hand: 'iron_sword' }, { name: 'b', hand: 'iron_axe' }]
})
const patch = t => folderWith(t, { 'p.yml': 'duel: {weapons: {sword: {weight: 14}}}' })

// Each with the marks that its own chart must have.
const reports = {
  'pvp odds': [() => [example('pvp_sword')], '#results rect.bar', 3],
  'mmo worth': [t => [mmoFile(t), '--worth'], '#stats .whisker', 8],
  'tactics vary': [() => [example('tactics_ford'), '--vary', 'hero.health=18..22'], 'circle', 5],
  'duel vary two': [
    () => [knights, '--vary', 'mace.weight=14..17:1', '--vary', 'Aldric.hand=sword,club'],
    'polyline', 2],
  'duel find': [() => [knights, '--find', 'Aldric.health=40..200'], 'line.found', 1],
  'duel compare': [t => [knights, example('duel_giant'), '--compare', patch(t)],
    '#scenarios .whisker', 2],
  'duel round robin': [() => [knights, '--round-robin', 'hand=sword,mace,club'],
    '.matrix :is(.ahead, .behind)', 6]
}

for (const [name, [argsFor, marks, count]] of Object.entries(reports)) {
  test(`${name}: it has the answer, a chart, the seeds, the inputs and the command`, async t => {
    const args = argsFor(t)
    const { findings, page } = await openReport(t, args)
    assert.equal(await page.textContent('h1'), findings.answer)
    assert.equal(await page.locator(marks).count(), count)
    assert.deepEqual(await page.locator('.command pre').allTextContents(),
      [...findings.seeds.map(row => row.command), findings.command])
    assert.equal(await page.locator('summary').first().textContent(), args[0])
    await screenshot(page, `report ${name}`)
    await page.setViewportSize(phone)
    await assertFitsWidth(page)
    await screenshot(page, `report ${name} phone`)
  })
}

test('columns sort, commands copy, and inputs unfold', async t => {
  const { findings, page } = await openReport(t, [knights, '--vary', 'Aldric.health=9,100,1000'],
    { permissions: ['clipboard-read', 'clipboard-write'] })
  const values = () => page.locator('#points td:first-child').allTextContents()
  await page.getByRole('button', { name: 'Aldric.health' }).click()
  assert.deepEqual(await values(), ['1000', '100', '9'])
  await page.getByRole('button', { name: 'Aldric.health' }).click()
  assert.deepEqual(await values(), ['9', '100', '1000'])

  await page.click('#inputs button')
  await page.getByText('Copied').waitFor()
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), findings.command)
  await page.click('summary')
  assert.match(await page.innerText('details'), /name: Berengar/)
})

test('a fighter or a loadout named </script> or =1+1 stays text', async t => {
  const loadouts = Object.fromEntries(hostileNames.map(name => [name, { health: name.length * 9 }]))
  const file = join(folderWith(t, { '<b>.yml': JSON.stringify({ loadouts }) }), '<b>.yml')
  const { page } = await openReport(t, [hostileFile(t), '--round-robin', file], { viewport: phone })
  assert.deepEqual(await page.locator('.matrix tbody th').allTextContents(), hostileNames)
  assert.deepEqual(await page.locator('#results tbody td:first-child').allTextContents(),
    [...hostileNames.map(name => `${name} wins`), 'draw'])
  assert.ok((await page.title()).startsWith(hostileNames[0]))
  assert.equal(await page.locator('img, b, body script').count(), 0)
  await assertFitsWidth(page)
})
