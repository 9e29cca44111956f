// Runs the program in a scratch folder of its own.
import { spawn } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { until } from './wait.js'

export const PROGRAM = process.env.FRAY ??
  fileURLToPath(new URL('../../../build/fray', import.meta.url))

/** A string or bytes are written as they are, and anything else as JSON, which is also YAML. */
function write (path, contents) {
  mkdirSync(dirname(path), { recursive: true })
  const isRaw = typeof contents === 'string' || Buffer.isBuffer(contents)
  writeFileSync(path, isRaw ? contents : JSON.stringify(contents))
}

export class Fray {
  stdout = ''
  stderr = ''
  /** `{ code, signal }` once the process has ended and its output is all read. */
  exit = null
  #process
  #scratch = mkdtempSync(join(tmpdir(), 'fray-e2e-'))
  dir = join(this.#scratch, 'server')
  contentDir = join(this.#scratch, 'content')
  configPath = join(this.dir, 'config.yml')
  #args

  /**
   * `config` is config.yml, if there is to be one. `files` maps names to more of the server's
   * files, and `content` maps them to overrides.
   */
  constructor ({ config, files = {}, content, port = 0 } = {}) {
    this.#args = ['serve', '--dir', this.dir, '--port', String(port)]
    if (config !== undefined) write(this.configPath, config)
    for (const [name, contents] of Object.entries(files)) this.write(name, contents)
    if (content) {
      const folder = this.contentDir
      for (const [name, contents] of Object.entries(content)) write(join(folder, name), contents)
      this.#args.push('--content', folder)
    }
    this.start()
  }

  /** Also starts it again in the same folder, once it has ended. */
  start () {
    Object.assign(this, { stdout: '', stderr: '', exit: null })
    this.#process = spawn(PROGRAM, this.#args)
    for (const stream of ['stdout', 'stderr']) {
      this.#process[stream].setEncoding('utf8').on('data', text => { this[stream] += text })
    }
    this.#process.on('error', error => { this.stderr += error.message })
    this.#process.on('close', (code, signal) => { this.exit = { code, signal } })
  }

  write (name, contents) {
    write(join(this.dir, name), contents)
  }

  /** Types a line on the console, and resolves with what is printed after it, once that matches. */
  type (line, answer = /\n/) {
    const start = this.stdout.length
    this.#process.stdin.write(`${line}\n`)
    return until(`the console to answer "${line}"`, () =>
      answer.test(this.stdout.slice(start)) && this.stdout.slice(start))
  }

  get output () {
    return this.stdout + this.stderr
  }

  /** Resolves with the port. */
  listening () {
    return until('the server to listen', () => {
      if (this.exit) throw new Error(`${PROGRAM} did not start:\n${this.output}`)
      return Number(this.output.match(/listening on 127\.0\.0\.1:(\d+)\D/)?.[1])
    })
  }

  ended () {
    return until('the server to exit', () => this.exit)
  }

  stop (signal = 'SIGTERM') {
    this.#process.kill(signal)
    return this.ended()
  }

  discard () {
    this.#process.kill('SIGKILL')
    rmSync(this.#scratch, { recursive: true, force: true })
  }
}
