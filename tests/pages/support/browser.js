// Opens the pages that Fray writes, in the system's Chromium.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { after } from 'node:test'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'

const desktop = { width: 1280, height: 800 }
export const phone = { width: 375, height: 740 }

function findChromium () {
  const found = process.env.CHROMIUM ?? ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap(name => process.env.PATH.split(delimiter).map(folder => join(folder, name)))
    .find(existsSync)
  return found ?? assert.fail('Chromium is not on the PATH. Install it, or name it in CHROMIUM.')
}

// One browser serves every test of a file, since it is slow to start.
let starting
after(async () => (await starting)?.close())

// Opens `file` for the length of the test `t`, which fails if the page asks for anything else,
// throws, opens a dialog, or writes a warning or an error to the console. `options` are those of
// Playwright's newPage, such as { viewport: phone, colorScheme: 'dark' }.
export async function openPage (t, file, options = {}) {
  starting ??= chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--disable-quic']
  })
  const page = await (await starting).newPage({ viewport: desktop, offline: true, ...options })
  const address = pathToFileURL(file).href
  const faults = []
  page.on('request', request => {
    if (request.url() !== address) faults.push(`request: ${request.url()}`)
  })
  page.on('websocket', socket => faults.push(`request: ${socket.url()}`))
  page.on('pageerror', error => faults.push(`exception: ${error.stack}`))
  page.on('console', message => {
    if (['error', 'warning'].includes(message.type())) faults.push(`console: ${message.text()}`)
  })
  page.on('dialog', dialog => {
    faults.push(`dialog: ${dialog.message()}`)
    return dialog.dismiss()
  })
  t.after(async () => {
    await page.close()
    assert.deepEqual(faults, [])
  })
  await page.goto(address)
  return page
}

export async function assertFitsWidth (page) {
  const { scrollWidth, clientWidth } = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement
    return { scrollWidth, clientWidth }
  })
  assert.ok(scrollWidth <= clientWidth, `the page is ${scrollWidth} wide, in ${clientWidth}`)
}

// Saves NAME.png for a person to look at, if SCREENSHOTS names a folder.
export async function screenshot (page, name) {
  const folder = process.env.SCREENSHOTS
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true })
}
