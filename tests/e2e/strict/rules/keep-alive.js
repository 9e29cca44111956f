// The client gives up on a server that it has not heard from.
import { must } from '../must.js'

const PATIENCE_MS = 30_000

export function keepAlive () {
  let lastMs
  let unanswered = null

  return {
    client: {
      keep_alive ({ keepAliveId }) { if (keepAliveId === unanswered) unanswered = null }
    },
    server: {
      any ({ timeMs }) {
        lastMs ??= timeMs
        must('send a keep-alive at least every 30 seconds', timeMs - lastMs <= PATIENCE_MS)
      },
      keep_alive ({ keepAliveId }, { timeMs }) {
        must('give a new keep-alive a new id', keepAliveId !== unanswered, keepAliveId)
        unanswered = keepAliveId
        lastMs = timeMs
      }
    }
  }
}
