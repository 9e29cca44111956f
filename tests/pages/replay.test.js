// The page that `fray replay --html` writes, worked in Chromium.
import assert from 'node:assert/strict'
import { readFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { example, folderWith, outputOf, scenarioFile } from '../cli/run.js'
import { assertFitsWidth, openPage, phone, screenshot } from './support/browser.js'

// `spoil` may change the replay before its page is written.
async function watch (t, scenario, { spoil, ...options } = {}) {
  const replay = join(folderWith(t, {}), 'fight.replay')
  const events = outputOf(['fight', scenario, '--json', '--record', replay])
    .trimEnd().split('\n').map(line => JSON.parse(line))
  spoil?.(replay)
  outputOf(['replay', replay, '--html', `${replay}.html`])
  const page = await openPage(t, `${replay}.html`, options)
  const position = async () => Number(await page.inputValue('#position'))
  const seek = frame => page.locator('#position').fill(`${frame}`)
  return { page, events, position, seek, replay }
}

const yellowPixelsIn = (page, view) => page.getByRole('img', { name: view }).evaluate(canvas => {
  // Chromium warns of a canvas that is read twice.
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
  copy.drawImage(canvas, 0, 0)
  const { data } = copy.getImageData(0, 0, canvas.width, canvas.height)
  let count = 0
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] > 190 && data[i + 1] > 160 && data[i + 2] < 90) count++
  }
  return count
})

for (const name of ['pvp_crystal_bots', 'mmo_hunt', 'tactics_ford', 'duel_giant']) {
  test(`${name}: the page shows every hit and every fighter, at phone width too`, async t => {
    const { page, events, position } = await watch(t, example(name))
    const hits = events.filter(({ type, source, target }) =>
      type === 'damage' && source && source !== target)
    const { winner, fighters } = events.at(-1)
    assert.equal(await page.locator('#timeline .hit').count(), hits.length)
    assert.equal(await page.locator('#timeline .curve').count(), Object.keys(fighters).length)
    assert.ok((await page.textContent('#outcome')).startsWith(`${winner} wins`))

    await page.getByRole('button', { name: 'Play' }).click()
    await page.waitForFunction(() => document.getElementById('position').value > 0)
    await page.getByRole('button', { name: 'Pause' }).click()
    const paused = await position()
    await page.getByRole('button', { name: 'Step forward' }).click()
    assert.equal(await position(), paused + 1)
    for (let i = 0; i < 4; i++) await page.keyboard.press('n')
    await screenshot(page, name)

    await page.setViewportSize(phone)
    await page.keyboard.press('End')
    await assertFitsWidth(page)
    const shown = await page.locator('#roster .health').allTextContents()
    Object.values(fighters).forEach(({ health }, i) =>
      assert.ok(Math.abs(parseFloat(shown[i]) - health) <= 0.1, `${shown[i]} is not ${health}`))
    await screenshot(page, `${name}-phone`)
  })
}

test('keys, speed, the timeline and the log all move through the fight', async t => {
  const { page, events, position } = await watch(t, example('pvp_sword'), { colorScheme: 'dark' })
  const last = Number(await page.getAttribute('#position', 'max'))
  // The opening frame comes before that of tick 0.
  const hitFrames = [...new Set(events.filter(e => e.type === 'damage').map(e => e.tick + 1))]
  for (const [key, frame] of [
    ['ArrowRight', 1], ['Shift+ArrowRight', 21], ['ArrowLeft', 20], ['End', last], ['Home', 0],
    ['ArrowLeft', 0], ['n', hitFrames[0]], ['n', hitFrames[1]], ['p', hitFrames[0]]
  ]) {
    await page.keyboard.press(key)
    assert.equal(await position(), frame, key)
  }
  assert.match(await page.textContent('#clock'), new RegExp(`^tick ${hitFrames[0] - 1} `))
  assert.match(await page.locator('#log .now').first().textContent(), / for [\d.]+/)
  assert.equal(await page.locator('#timeline .technique').count(),
    events.filter(({ type }) => type === 'technique').length)

  await page.locator('#log li', { hasText: 'is slain by' }).click()
  assert.equal(await position(), events.find(({ type }) => type === 'death').tick + 1)
  const lane = await page.locator('#timeline .lane').first().boundingBox()
  await page.mouse.click(lane.x + lane.width / 2, lane.y + 5)
  assert.ok(Math.abs(await position() - last / 2) <= 2)

  // With the page's clock in our hands, a second is 20 ticks at 1x.
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60000)
  for (const [setSpeed, ticks] of [
    [() => {}, 5],
    [() => page.keyboard.press('+'), 10],
    [() => page.selectOption('#speed', '8'), 40]
  ]) {
    await setSpeed()
    for (const key of ['Home', ' ']) await page.keyboard.press(key)
    await page.clock.runFor(256)
    await page.keyboard.press(' ')
    await page.clock.runFor(100)
    assert.ok(Math.abs(await position() - ticks) <= ticks / 10 + 1, `${await position()}, ${ticks}`)
  }
})

test("the coach's notes are on the timeline, and are shown at their moments", async t => {
  const { page, seek, replay } = await watch(t, example('pvp_sword'))
  const { coach } = JSON.parse(readFileSync(replay, 'utf8').trimEnd().split('\n').at(-1)).end
  const moments = coach.flatMap(report => report.moments)
    .sort((one, other) => one.tick - other.tick)
  assert.equal(await page.locator('#timeline .note').count(), moments.length)
  await seek(moments[0].tick)
  assert.doesNotMatch(await page.textContent('#caption'), /Coach/)
  await seek(moments[0].tick + 1)
  assert.match(await page.textContent('#caption'), /^Coach, to /)
  assert.ok((await page.locator('#log .now').allTextContents()).join().includes(moments[0].text))
})

test('blocks are drawn from above and from the side, until a blast takes them', async t => {
  const { page, events, seek } = await watch(t, scenarioFile(t, {
    // A crystal breaks nothing below the top of its base.
    blocks: [
      { at: [0, 0, 3], to: [0, 0, 5], block: 'obsidian' },
      { at: [0, 1, 4], to: [0, 1, 5], block: 'yellow_wool' }
    ],
    fighters: [
      { name: 'alex', at: [0.5, 0, 0.5], hand: 'end_crystal', health: 500 },
      { name: 'sam', at: [0.5, 0, 9.5], health: 500 }
    ],
    script: ['wait 5', 'alex use on 0 0 3 top', 'wait 5', 'alex attack end_crystal', 'wait 40']
  }))
  assert.ok(events.some(({ type, cause }) => type === 'block-change' && cause === 'blast'))
  for (const view of ['From above', 'From the side']) {
    await seek(0)
    assert.ok(await yellowPixelsIn(page, view) > 300, view)
    await seek(50)
    assert.ok(await yellowPixelsIn(page, view) < 30, view)
  }
})

test('the board has each unit on its tile, and a body has its wounds', async t => {
  const board = await watch(t, example('tactics_script'))
  await board.page.keyboard.press('End')
  const [x, y] = board.events.at(-1).fighters.hero.at
  assert.match(await board.page.locator('.token').first().getAttribute('style'),
    new RegExp(`translate\\(${40 * x}px, ${40 * y}px\\)`))

  const { page } = await watch(t, example('duel_script'))
  assert.equal(await page.locator('.part.wounded').count(), 0)
  await page.getByRole('button', { name: 'Next hit' }).click()
  assert.match(await page.locator('.part.wounded').textContent(),
    /^head: \d+ of \d+, in kettle hat/)
})

test('fighters named </script> and the like stay text, under every rule set', async t => {
  const names = ['</script><script>alert(1)</script>', '<!--<img src=x onerror=alert(2)>{{style}}']
  for (const [rules, more] of Object.entries({
    pvp: [{}, {}], tactics: [{}, { kind: 'zombie' }], duel: [{ hand: 'mace' }, {}]
  })) {
    const fighters = names.map((name, i) => ({ name, ...more[i] }))
    const { page } = await watch(t, scenarioFile(t, { rules, fighters, 'time-limit': 60 }))
    await page.keyboard.press('End')
    // Tactics makes a title of a name, with capitals and without hyphens.
    const plain = name => name.toLowerCase().replace(/[- ]+/g, ' ')
    assert.deepEqual((await page.locator('#roster b').allTextContents()).map(plain),
      names.map(plain))
    assert.match(await page.textContent('#log'), /<\/script><script>alert\(1\)/i)
    assert.equal(await page.locator('script, img').count(), 2)
    await page.setViewportSize(phone)
    await page.keyboard.press('Home')
    await assertFitsWidth(page)
  }
})

test('a replay that was cut short plays as far as it goes, and says so', async t => {
  for (const kept of [text => text.length >> 1, text => text.indexOf('\n') + 5]) {
    const spoil = replay => truncateSync(replay, kept(readFileSync(replay, 'utf8')))
    const { page } = await watch(t, example('pvp_sword'), { spoil })
    await page.keyboard.press('End')
    assert.match(await page.textContent('#outcome'), /cut short at 0:/)
    assert.equal(await page.locator('#log .unseen').count(), 0)
  }
})
