// Usage: tmux capture-pane -p -e -N | node tools/capture_to_svg.js >picture.svg
// Draws a terminal's text, in xterm's 256 colours, with every character in its own cell.
import { readFileSync } from 'node:fs'

const [cellWidth, cellHeight, fontSize, margin] = [10, 20, 16, 10]
const plain = { fore: 252, back: 233, bold: false }

/** @typedef {typeof plain} Pen */
/** @typedef {{ pen: Pen, column: number, characters: string[] }} Run */

/** @param {number} index from 16 to 255 */
function colour (index) {
  const cube = [36, 6, 1].map(place => Math.floor((index - 16) / place) % 6)
  const levels = cube.map(level => index >= 232 ? 8 + 10 * (index - 232) : level && 55 + 40 * level)
  return `#${levels.map(level => level.toString(16).padStart(2, '0')).join('')}`
}

/**
 * @param {Pen} pen
 * @param {number[]} codes of one escape sequence
 * @returns {Pen}
 */
function changed (pen, [code, ...rest]) {
  if (code === undefined) return pen
  if (code === 38) return changed({ ...pen, fore: rest[1] }, rest.slice(2))
  if (code === 48) return changed({ ...pen, back: rest[1] }, rest.slice(2))
  /** @type {Record<number, Partial<Pen>>} */
  const change = { 0: plain, 1: { bold: true }, 39: { fore: plain.fore }, 49: { back: plain.back } }
  return changed({ ...pen, ...change[code] }, rest)
}

/**
 * @param {string} capture
 * @returns {Run[][]} for each row
 */
function rowsOf (capture) {
  let pen = plain
  return capture.replace(/\n$/, '').split('\n').map(line => {
    let column = 0
    return line.split('\x1b').map((piece, index) => {
      const end = index === 0 ? -1 : piece.indexOf('m')
      if (index > 0) pen = changed(pen, piece.slice(1, end).split(';').map(Number))
      const characters = [...piece.slice(end + 1)]
      column += characters.length
      return { pen, column: column - characters.length, characters }
    }).filter(run => run.characters.length > 0)
  })
}

/**
 * @param {Run} run
 * @param {number} row
 */
function background ({ pen, column, characters }, row) {
  if (pen.back === plain.back) return ''
  return `<rect x="${column * cellWidth}" y="${row * cellHeight}" ` +
    `width="${characters.length * cellWidth}" height="${cellHeight}" fill="${colour(pen.back)}"/>`
}

/**
 * @param {Run} run
 * @param {number} row
 */
function lettering ({ pen, column, characters }, row) {
  const inked = characters.map((character, i) => ({ character, x: (column + i) * cellWidth }))
    .filter(({ character }) => character !== ' ')
  if (inked.length === 0) return ''
  const text = inked.map(({ character }) => character).join('')
    .replace(/[<>&]/g, character => `&#${character.charCodeAt(0)};`)
  return `<text x="${inked.map(({ x }) => x).join(' ')}" y="${row * cellHeight + 15}" ` +
    `fill="${colour(pen.fore)}"${pen.bold ? ' font-weight="bold"' : ''}>${text}</text>`
}

const rows = rowsOf(readFileSync(0, 'utf8'))
const columns = Math.max(...rows.flat().map(run => run.column + run.characters.length))
const [width, height] = [columns * cellWidth + 2 * margin, rows.length * cellHeight + 2 * margin]

/** @param {(run: Run, row: number) => string} draw */
const layer = draw => rows.map((runs, row) => runs.map(run => draw(run, row)).join('')).join('\n')

console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
 viewBox="0 0 ${width} ${height}">
<rect width="${width}" height="${height}" rx="8" fill="${colour(plain.back)}"/>
<g transform="translate(${margin} ${margin})" shape-rendering="crispEdges"
 font-size="${fontSize}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">
${layer(background)}
${layer(lettering)}
</g>
</svg>`)
