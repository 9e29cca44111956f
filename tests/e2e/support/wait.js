import { setTimeout as pause } from 'node:timers/promises'

// Generous, since only a failing test waits this long, and a busy machine should not cause one.
const PATIENCE_MS = 30_000
const POLL_MS = 10

/** Resolves with the first truthy result of `probe`. `what` completes "gave up waiting for". */
export async function until (what, probe) {
  const timeout = new Error(`gave up waiting for ${what}`) // made now, for the caller's stack
  const deadline = performance.now() + PATIENCE_MS
  for (;;) {
    const result = probe()
    if (result) return result
    if (performance.now() > deadline) throw timeout
    await pause(POLL_MS)
  }
}
