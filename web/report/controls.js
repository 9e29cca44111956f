// Adds what the report can do without: columns that sort, and buttons that copy a command.

/**
 * @param {(string | Node)[]} label
 * @param {(button: HTMLButtonElement) => void} act
 */
function makeButton (label, act) {
  const button = document.createElement('button')
  button.append(...label)
  button.addEventListener('click', () => act(button))
  return button
}

/**
 * @param {HTMLTableCellElement} a
 * @param {HTMLTableCellElement} b
 */
function compareCells (a, b) {
  if (a.dataset.value) return Number(a.dataset.value) - Number(b.dataset.value)
  return (a.textContent ?? '').localeCompare(b.textContent ?? '')
}

/**
 * The first click puts the greatest number first, or text in order. The next reverses it.
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortBy (table, heading) {
  const descending = heading.ariaSort
    ? heading.ariaSort === 'ascending'
    : heading.classList.contains('number')
  for (const other of table.querySelectorAll('th')) other.ariaSort = null
  heading.ariaSort = descending ? 'descending' : 'ascending'
  const [body] = table.tBodies
  const column = heading.cellIndex
  body.append(...[...body.rows].sort((a, b) =>
    compareCells(a.cells[column], b.cells[column]) * (descending ? -1 : 1)))
}

/**
 * Where the browser withholds the clipboard, the text is at least left selected.
 * @param {HTMLPreElement} text
 * @param {HTMLButtonElement} button
 */
async function copy (text, button) {
  getSelection()?.selectAllChildren(text)
  try {
    await navigator.clipboard.writeText(text.textContent ?? '')
    button.textContent = 'Copied'
  } catch {
    button.textContent = 'Selected'
  }
  setTimeout(() => { button.textContent = 'Copy' }, 1500)
}

for (const table of document.querySelectorAll('table')) {
  if (!table.classList.contains('rows')) continue
  for (const heading of table.querySelectorAll('th')) {
    heading.append(makeButton([...heading.childNodes], () => sortBy(table, heading)))
  }
}

for (const text of document.querySelectorAll('pre')) {
  if (text.matches('.command *')) text.after(makeButton(['Copy'], button => copy(text, button)))
}
