// Usage: node tools/fuzz.js SECONDS [TARGET...]
// Runs libFuzzer on each target for that long, from seeds made of the project's own files and the
// cases kept in tests/fuzz/cases. The corpus stays in build/fuzz, and a finding joins those cases.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'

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

/** @type {Record<string, { maxBytes: number, seeds: () => (string | Buffer)[] }>} */
const targets = {
  packets: { maxBytes: 1024, seeds: () => [] },
  nbt: { maxBytes: 4096, seeds: () => [] },
  schematic: { maxBytes: 16384, seeds: () => [] },
  replay: {
    maxBytes: 16384,
    seeds: () => filesIn('examples', '_script.yml').map(path => {
      const recording = join(BUILD, 'seed.replay')
      execFileSync(process.env.FRAY ?? 'build/fray', ['fight', path, '--record', recording])
      return readFileSync(recording)
    })
  },
  yaml: {
    maxBytes: 4096,
    seeds: () => ['examples', 'data', 'defaults'].flatMap(folder => filesIn(folder, '.yml'))
      .map(path => `${path.includes('messages') ? 'messages.yml' : basename(path)}\n` +
        textOf(path).replaceAll(/^ *#.*\n/gm, ''))
  },
  server: {
    maxBytes: 512,
    seeds: () => ['/bot spawn', '/play realm', '/play tactics'].flatMap(start => [
      ...quoted.filter(words => words.startsWith('/')).map(words => `${start}\n${words}\n`),
      ...filesIn(join(BUILD, 'corpus/packets'), '').map(path =>
        Buffer.concat([Buffer.from(`${start}\n`), readFileSync(path)]))
        .filter((_, index) => index % 8 === 0)
    ])
  },
  commands: {
    maxBytes: 512,
    seeds: () => [0, 1, 2, 3, 4].flatMap(setting => quoted
      .filter(words => /^[a-z]+ /.test(words)).map(words => `${setting}\n${words}\n`))
  }
}

/**
 * @param {string} name
 * @param {string} seconds
 * @returns {boolean} whether it found nothing
 */
function fuzz (name, seconds) {
  const corpus = join(BUILD, 'corpus', name)
  const kept = join(CASES, name)
  for (const folder of [corpus, kept]) mkdirSync(folder, { recursive: true })
  targets[name].seeds().forEach((seed, index) => writeFileSync(join(corpus, `seed-${index}`), seed))
  const { status, stderr } = spawnSync(join(BUILD, 'fuzzer'), [
    corpus, kept, `-max_total_time=${seconds}`, `-max_len=${targets[name].maxBytes}`,
    `-dict=${BUILD}/words`, `-artifact_prefix=${kept}/`, '-timeout=60', '-report_slow_units=60',
    '-malloc_limit_mb=512', '-close_fd_mask=3'
  ], { env: { ...process.env, FRAY_FUZZ: name }, encoding: 'utf8', maxBuffer: Infinity })
  const lines = stderr.split('\n')
  const last = lines.findLastIndex(line => line.startsWith('#') && line.includes(' cov: '))
  console.log(`${name}: ${lines.slice(last, status === 0 ? last + 1 : undefined).join('\n')}`)
  return status === 0
}

mkdirSync(join(BUILD, 'corpus/packets'), { recursive: true })
const words = new Set(quoted.flatMap(text => text.match(/[a-z][a-z_-]{1,30}/g) ?? []))
writeFileSync(join(BUILD, 'words'), [...words].map(word => `"${word}"\n`).join(''))
const [seconds, ...chosen] = process.argv.slice(2)
const names = chosen.length > 0 ? chosen : Object.keys(targets)
const outcomes = names.map(name => fuzz(name, seconds))
process.exitCode = outcomes.every(Boolean) ? 0 : 1
