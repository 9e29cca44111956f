// Teleports, and the numbers that place and move things.
import { must } from '../must.js'

const TELEPORT_FLAG_BITS = 9

export function motion (view) {
  const unconfirmed = new Set()

  function checkOther ({ entityId }, { name }) {
    must('move the player only by teleport or velocity', entityId !== view.self.id, name)
  }

  return {
    client: { teleport_confirm ({ teleportId }) { unconfirmed.delete(teleportId) } },
    server: {
      any ({ name, data }) {
        const numbers = Object.values(data).filter(value => typeof value === 'number')
        must('send only finite numbers', numbers.every(Number.isFinite), name)
      },
      position ({ teleportId, flags, pitch }) {
        must('give a new teleport a new id', !unconfirmed.has(teleportId), teleportId)
        must('use only the teleport flags that exist', flags._value < 2 ** TELEPORT_FLAG_BITS)
        must('keep pitch between straight up and straight down', Math.abs(pitch) <= 90, pitch)
        unconfirmed.add(teleportId)
      },
      rel_entity_move: checkOther,
      entity_move_look: checkOther,
      sync_entity_position: checkOther
    }
  }
}
