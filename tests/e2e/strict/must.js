// How the checker states a requirement.

export class Violation extends Error {
  constructor (requirement, found) {
    super(`the server must ${requirement}${found === undefined ? '' : `; found ${found}`}`)
    this.requirement = requirement
  }
}

/**
 * `requirement` completes the sentence "the server must...". Write it as a literal:
 * checker.test.js collects them all, and wants a broken stream for each.
 */
export function must (requirement, holds, found) {
  if (!holds) throw new Violation(requirement, found)
}
