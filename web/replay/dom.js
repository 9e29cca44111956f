// Making elements. Words only ever go in as text nodes, so no name can become markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function furnish (element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`)
  for (const child of children.flat()) if (child) element.append(child)
  return element
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function html (tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children)
}

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg (tag, attributes = {}, ...children) {
  return furnish(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children)
}

/**
 * As replaceChildren, for lists too long to spread.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function refill (element, ...children) {
  element.replaceChildren()
  furnish(element, {}, children)
}

/** @param {string} id */
export function byId (id) {
  return /** @type {HTMLElement} */ (document.getElementById(id))
}

/** @param {number} team */
export function teamVariable (team) {
  return `--team-${Math.abs(Math.trunc(team)) % 6}`
}

/** @param {number} team */
export function teamStyle (team) {
  return `color: var(${teamVariable(team)})`
}

/** @param {string} name */
export function spaced (name) {
  return name.replaceAll('_', ' ')
}

/**
 * To a tenth, or a hundredth where that would make it look like nothing.
 * @param {number} amount
 */
export function rounded (amount) {
  const parts = amount < 0.1 ? 100 : 10
  return `${amount > 0 ? Math.max(Math.round(amount * parts), 1) / parts : 0}`
}

/** @type {(text: string, letters: number) => string} */
export function shortened (text, letters) {
  const all = [...text]
  return all.length > letters ? `${all.slice(0, letters - 1).join('')}…` : text
}

/** @type {(value: number, low: number, high: number) => number} */
export function within (value, low, high) {
  return Math.min(Math.max(value, low), high)
}
