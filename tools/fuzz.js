// Usage: node tools/fuzz.js SECONDS [TARGET...]
// Runs libFuzzer on each target for that much processor time, from seeds made of the project's own
// files and the cases kept in tests/fuzz/cases. The corpus and the logs stay in build/fuzz, and a
// finding joins those cases.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  closeSync, mkdirSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync
} from 'node:fs'
import { basename, join, resolve } from 'node:path'

const BUILD = 'build/fuzz'
const CASES = 'tests/fuzz/cases'

/**
 * @param {string} folder
 * @param {string} ending
 */
const filesIn = (folder, ending) => readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter(name => name.endsWith(ending)).map(name => join(folder, name))

/** @param {string} path */
const textOf = path => readFileSync(path, 'utf8')

/** What stands in backquotes in the manual: commands, keys and names. */
const quoted = filesIn('docs', '.md').flatMap(path =>
  [...textOf(path).matchAll(/`([^`\n]{2,60})`/g)].map(match => match[1]))

const builtIn = ['data', 'defaults'].flatMap(folder => filesIn(folder, '.yml'))

/** @param {string} path */
const bareYaml = path => textOf(path).replaceAll(/(^| +)#.*/gm, '').replaceAll(/^ *\n/gm, '')

/**
 * Cuts YAML into entries of a few lines, each under its own headings.
 * @param {string} text
 * @returns {string[]}
 */
function entriesOf (text) {
  if (text.length < 400) return [text]
  const indent = text.search(/\S/)
  return text.split(new RegExp(`^(?= {${indent}}[^ \\]}])`, 'm')).flatMap(entry => {
    const [, heading, body] = entry.match(/^(.*:\n)([^]+)/) ?? []
    return body ? entriesOf(body).map(part => heading + part) : [entry]
  })
}

/**
 * @template T
 * @param {T[]} all
 * @param {number} most
 */
const sample = (all, most) => all.filter((_, index) => index % Math.ceil(all.length / most) === 0)

/** The first line of a seed is the name that the file is checked under. */
const yamlSeeds = () => [
  ...filesIn('examples', '.yml').map(path => `scenario.yml\n${bareYaml(path)}`),
  ...builtIn.flatMap(path =>
    sample(entriesOf(bareYaml(path)), path.includes('messages') ? 2 : 12)
      .map(entry => `${yamlName(path)}\n${entry}`)),
  'access.yml\noperators: [Alex]\n' +
    'allowed: [{name: Steve, uuid: 01234567-89ab-4def-8123-456789abcdef}]\n'
]

/** @param {string} path */
function yamlName (path) {
  if (path.includes('messages')) return 'messages.yml'
  return /^(pvp|mmo|tactics|duel):/m.test(textOf(path)) ? 'content.yml' : basename(path)
}

/**
 * The start of a recording, once for each use that tests/fuzz/replay.c has.
 * @param {string[]} command
 * @param {string[]} sittings what is typed in each. The last is the one that is kept
 */
function replaySeeds (command, sittings = ['']) {
  const folder = mkdtempSync(join(BUILD, 'recording-'))
  for (const input of sittings) {
    rmSync(join(folder, 'replay'), { force: true })
    execFileSync(process.env.FRAY ?? 'build/fray', [...command, '--record', join(folder, 'replay')],
      { input, env: { ...process.env, XDG_DATA_HOME: resolve(folder) } })
  }
  const [header, ...lines] = textOf(join(folder, 'replay')).trim().split('\n')
    .map(line => JSON.parse(line))
  rmSync(folder, { recursive: true })
  const brief = lines.filter((_, index) => index < 5 || index === lines.length - 1)
  const bare = brief.slice(1).map(({ commands, end }) =>
    ({ commands, frames: [{ tick: 0 }], end: end && { decided: true } }))
  return [brief, brief, bare].map((steps, fuzz) =>
    [{ ...header, fuzz }, ...steps].map(line => `${JSON.stringify(line)}\n`).join(''))
}

/** Each id of the play state, with fields that are all zero, at each length that they may have. */
const packetSeeds = [...Array(66).keys()].map(id => Buffer.from(
  [0, 1, 2, 3, 8, 9, 10, 11, 25, 26, 33].flatMap(length => [id, ...Array(length).fill(0), 10])))

/**
 * @typedef {object} Target
 * @property {number} maxBytes
 * @property {() => (string | Buffer)[]} seeds
 * @property {boolean} [isText] so that it is mostly changed by words, and not by bytes
 * @property {string[]} [flags] for libFuzzer
 */

/** @type {Record<string, Target>} */
const targets = {
  packets: { maxBytes: 1024, seeds: () => [] },
  nbt: { maxBytes: 4096, seeds: () => [] },
  schematic: { maxBytes: 2048, seeds: () => [] },
  replay: {
    maxBytes: 8192,
    isText: true,
    seeds: () => [
      ...filesIn('examples', '_script.yml').flatMap(path => replaySeeds(['fight', path])),
      ...replaySeeds(['play', 'tactics', '--seed', '1'], ['move 1 4\nundo\nend\n']),
      ...replaySeeds(['play', 'duel'], ['approach\nslash\n']),
      ...replaySeeds(['play', 'duel'], ['approach\n', 'slash\nblock high\n'])
    ]
  },
  yaml: { maxBytes: 1024, isText: true, seeds: yamlSeeds },
  server: {
    maxBytes: 256,
    isText: true,
    // Each would take half of its time. Leaks are still looked for at the end.
    flags: ['-detect_leaks=0', '-entropic=0'],
    seeds: () => [0, 1, 2].flatMap(start => [
      ...quoted.filter(words => words.startsWith('/')).map(words => `${start}\n${words}\n`),
      ...packetSeeds.map(packet => Buffer.concat([Buffer.from(`${start}\n`), packet]))
    ])
  },
  commands: {
    maxBytes: 256,
    isText: true,
    seeds: () => [0, 1, 2, 3, 4].flatMap(setting => quoted
      .filter(words => /^[a-z]+ /.test(words)).map(words => `${setting}\n${words}\n`))
  }
}

/** @param {string} name */
const dictionaryOf = name => join(BUILD, `${name}.words`)

/** @param {number | undefined} pid */
function processorSeconds (pid) {
  const [user, system] = textOf(`/proc/${pid}/stat`).split(') ')[1].split(' ').slice(11, 13)
  return (Number(user) + Number(system)) / 100
}

/**
 * libFuzzer's own limit is by the wall clock, which a busy machine would weaken.
 * @param {string} name
 * @param {string[]} flags
 * @param {number} seconds
 */
async function runFuzzer (name, flags, seconds) {
  const logPath = join(BUILD, `${name}.log`)
  const log = openSync(logPath, 'a')
  const scratch = mkdtempSync('/dev/shm/fray-fuzz-')
  const words = targets[name].isText ? dictionaryOf(name) : undefined
  const env = { ...process.env, FRAY_FUZZ: name, FRAY_FUZZ_WORDS: words, TMPDIR: scratch }
  const child = spawn(join(BUILD, 'fuzzer'), [
    join(BUILD, 'corpus', name), join(CASES, name), `-artifact_prefix=${join(CASES, name)}/`,
    `-max_len=${targets[name].maxBytes}`, '-timeout=60', '-report_slow_units=60',
    '-malloc_limit_mb=512', '-entropic_scale_per_exec_time=1', '-close_fd_mask=3',
    ...targets[name].flags ?? [], ...flags
  ], { env, stdio: ['ignore', log, log] })
  let used = 0
  const meter = setInterval(() => {
    used = processorSeconds(child.pid)
    if (used >= seconds) child.kill('SIGUSR1')
  }, 500)
  const [status] = await once(child, 'exit')
  clearInterval(meter)
  closeSync(log)
  rmSync(scratch, { recursive: true })
  return { isClean: status === 0, used, log: textOf(logPath) }
}

/**
 * @param {string} name
 * @param {number} seconds
 * @returns {Promise<boolean>} whether it found nothing
 */
async function fuzz (name, seconds) {
  const corpus = join(BUILD, 'corpus', name)
  mkdirSync(corpus, { recursive: true })
  rmSync(join(BUILD, `${name}.log`), { force: true })
  const seeds = targets[name].seeds()
  seeds.forEach((seed, index) => writeFileSync(join(corpus, `seed-${index}`), seed))
  const cases = filesIn(join(CASES, name), '').map(textOf)
  const texts = [...seeds, ...cases, ...quoted, ...builtIn.map(bareYaml)]
  const words = new Set(texts.join(' ').match(/[a-z][a-z_-]{1,30}/g))
  writeFileSync(dictionaryOf(name), [...words].map(word => `"${word}"\n`).join(''))
  const flags = [`-dict=${dictionaryOf(name)}`, '-print_final_stats=1']
  const search = await runFuzzer(name, flags, seconds)
  // One that is told to stop skips its last look for leaks, so the corpus is run once more.
  const { isClean, log } = search.isClean ? await runFuzzer(name, ['-runs=0'], Infinity) : search
  const runs = Number(search.log.match(/number_of_executed_units: (\d+)/)?.[1])
  const edges = [...search.log.slice(search.log.indexOf('INITED')).matchAll(/ cov: (\d+)/g)]
    .map(match => match[1])
  console.log(`${name}: ${runs} runs in ${search.used.toFixed(0)} s of processor time, ` +
    `${(runs / search.used).toFixed(0)} a second; ` +
    `edges ${edges[0]} at the start, and ${edges.at(-1)} at the end`)
  if (!isClean) console.log(log.slice(log.lastIndexOf(' cov: ')).replace(/.*\n/, ''))
  return isClean
}

const [seconds, ...chosen] = process.argv.slice(2)
for (const name of chosen.length > 0 ? chosen : Object.keys(targets)) {
  if (!await fuzz(name, Number(seconds))) process.exitCode = 1
}
