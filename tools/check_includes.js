// Usage: node tools/check_includes.js [ROOT]
// Fails if a file in src/ or include/ includes something that its layer may not see.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const ruleSets = ['realtime', 'bots', 'pvp', 'mmo', 'tactics', 'duel']

/** libfray, lowest first. "fray" is the public header's folder. */
const engine = ['fray', 'core', 'content', ...ruleSets, 'api']

/** What the program adds, lowest first. */
const program = [
  'assets', 'json', 'nbt', 'arena', 'coach', 'campaign', 'replay', 'lab', 'store', 'wire', 'server',
  'term', 'cli'
]

const layers = [...engine, ...program]

/**
 * Folders that see less than everything below them.
 * @type {Record<string, string[]>}
 */
const narrowed = {
  mmo: ['fray', 'core', 'content', 'realtime'],
  tactics: ['fray', 'core', 'content'],
  duel: ['fray', 'core', 'content'],
  wire: ['fray', 'core', 'nbt']
}

/** The C library, files and libyaml: nothing that reads a clock, or starts a thread or a socket. */
const engineHeaders = [
  'assert', 'ctype', 'errno', 'float', 'inttypes', 'limits', 'locale', 'math', 'setjmp', 'stdalign',
  'stdarg', 'stdbool', 'stddef', 'stdint', 'stdio', 'stdlib', 'stdnoreturn', 'string', 'strings',
  'immintrin',
  'dirent', 'fcntl', 'sys/stat', 'sys/types', 'unistd',
  'yaml'
].map(name => `${name}.h`)

/**
 * @param {string} layer the folder of the file that includes
 * @param {string} header
 * @param {boolean} quoted
 * @returns {string | undefined} what is wrong, if anything is
 */
function faultOf (layer, header, quoted) {
  const [folder, ...rest] = header.split('/')
  if (rest.includes('..') || (quoted && !layers.includes(folder))) {
    return `write "${header}" as "folder/file.h"`
  }
  if (layers.includes(folder)) {
    const below = narrowed[layer] ?? layers.slice(0, layers.indexOf(layer))
    const allowed = folder === layer || below.includes(folder)
    return allowed ? undefined : `${layer}/ may not include ${folder}/`
  }
  const allowed = !engine.includes(layer) || engineHeaders.includes(header)
  return allowed ? undefined : `libfray may not include <${header}>`
}

/**
 * @param {string} folder
 * @returns {string[]} the C files in and below it
 */
function sourcesIn (folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return sourcesIn(path)
    return /\.(c|h|inc)$/.test(path) ? [path] : []
  })
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function faultsIn (path) {
  const layer = path.split('/')[1]
  if (!layers.includes(layer)) return [`${path}: its folder has no place in the order of layers`]
  return readFileSync(path, 'utf8').split('\n').flatMap((line, index) => {
    const include = line.match(/^\s*#\s*include\s*(["<])([^">]+)/)
    const fault = include && faultOf(layer, include[2], include[1] === '"')
    return fault ? [`${path}:${index + 1}: ${fault}`] : []
  })
}

process.chdir(process.argv[2] ?? '.')
const faults = ['include', 'src'].flatMap(sourcesIn).flatMap(faultsIn)
for (const fault of faults) console.error(fault)
process.exitCode = faults.length > 0 ? 1 : 0
