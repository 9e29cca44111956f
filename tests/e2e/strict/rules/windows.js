// Chests. The client skips, in silence, what is sent for a window that is not the open one.
import { must } from '../must.js'
import { PLAYER_SLOTS_IN_CHEST, PLAYER_WINDOW } from '../view.js'

const CHEST_KINDS = 6
const MAX_WINDOW = 100

export function windows (view) {
  // The server may not have heard yet that the client closed one.
  let latest

  function checkLatest (windowId) {
    must('open a window before naming it', windowId === latest?.id, windowId)
  }

  return {
    server: {
      open_window ({ windowId, inventoryType }) {
        must('open only chests, numbered from 1 to 100',
          windowId > PLAYER_WINDOW && windowId <= MAX_WINDOW && inventoryType < CHEST_KINDS,
          `${windowId} of kind ${inventoryType}`)
        latest = { id: windowId, slots: 9 * (inventoryType + 1) + PLAYER_SLOTS_IN_CHEST }
      },
      window_items ({ windowId, items }) {
        if (windowId === PLAYER_WINDOW) return
        checkLatest(windowId)
        must('send a chest with the 36 slots below it', items.length === latest.slots, items.length)
      },
      set_slot ({ windowId, slot }) {
        if (windowId === PLAYER_WINDOW) return
        checkLatest(windowId)
        must('name only slots that the chest has', slot >= 0 && slot < latest.slots, slot)
      }
    },
    settled () {
      must('fill a window that it opens', !view.window || view.window.slots.length > 0)
    }
  }
}
