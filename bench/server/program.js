// A program that a trial starts, reads and measures. Linux only, since it reads /proc.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

export const HOST = '127.0.0.1'

/** @param {string} path from the root of the project */
export const inProject = path => fileURLToPath(new URL(`../../${path}`, import.meta.url))

/** @param {string} name */
export const built = name => join(process.env.BUILD ?? inProject('build'), name)

// So that what was started is ended, and its folders removed.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))

export class Program {
  /**
   * @param {string} path
   * @param {(string | number)[]} args
   * @param {string} [cwd]
   */
  constructor (path, args, cwd) {
    this.process = spawn(path, args.map(String), { cwd, stdio: ['pipe', 'pipe', 'inherit'] })
    this.lines = createInterface(this.process.stdout)
    this.ended = once(this.process, 'close')
    const kill = () => this.process.kill('SIGKILL')
    process.prependOnceListener('exit', kill)
    this.ended.then(() => process.off('exit', kill))
  }

  /**
   * @param {RegExp} pattern
   * @returns {Promise<RegExpMatchArray>} from the next line to match it
   */
  line (pattern) {
    return new Promise((resolve, reject) => {
      /** @param {string} line */
      const look = line => {
        const match = line.match(pattern)
        if (!match) return
        this.lines.off('line', look)
        resolve(match)
      }
      this.lines.on('line', look)
      this.ended.then(() => reject(new Error(`it ended without printing ${pattern}`)))
    })
  }

  /** @param {NodeJS.Signals} signal */
  async stop (signal = 'SIGTERM') {
    this.process.kill(signal)
    await this.ended
  }

  /** @param {'VmRSS' | 'VmHWM'} field now, or at its most */
  mebibytes (field = 'VmRSS') {
    const status = readFileSync(`/proc/${this.process.pid}/status`, 'utf8')
    return Number(status.match(`${field}:\\s*(\\d+)`)?.[1]) / 1024
  }

  /** @param {string[]} [threads] their ids; all of them by default */
  cpuSeconds (threads) {
    const tasks = `/proc/${this.process.pid}/task`
    return (threads ?? readdirSync(tasks))
      .map(task => parseInt(readFileSync(join(tasks, task, 'schedstat'), 'utf8')) / 1e9)
      .reduce((sum, seconds) => sum + seconds)
  }
}

/** @param {Record<string, unknown>} files each written as JSON, which is also YAML */
export function scratchFolder (files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'fray-trial-'))
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }))
  for (const [name, tree] of Object.entries(files)) {
    writeFileSync(join(folder, name), JSON.stringify(tree))
  }
  return folder
}

export async function freePort () {
  const server = createServer().listen(0, HOST)
  await once(server, 'listening')
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address())
  await once(server.close(), 'close')
  return port
}

/**
 * @param {string} folder
 * @param {number} port
 */
export async function startFray (folder, port) {
  const fray = new Program(built('fray'), ['serve', '--dir', folder, '--port', port])
  await fray.line(/listening/)
  return fray
}

/** @param {boolean} met */
export const verdict = met => met ? 'met' : 'MISSED'
