// What gets a client off the loading screen and ready to play, after a login or a respawn.
import { must } from '../must.js'

const AFTER_RESPAWN = ['position', 'level_chunks_load_start', 'window_items', 'update_health']
const AFTER_LOGIN = [
  ...AFTER_RESPAWN, 'abilities', 'spawn_position', 'player_info', 'update_view_position',
  'map_chunk', 'update_time', 'declare_commands'
]

export function loading (view) {
  let owed = new Set()
  let worldNames = []
  let arrival

  function checkDelivered () {
    must('follow a login or respawn with all that the client loads', owed.size === 0,
      `no ${[...owed]}`)
  }

  function enter ({ name }, packets) {
    checkDelivered()
    must('list each world that it puts the player in', worldNames.includes(name), name)
    owed = new Set(packets)
  }

  return {
    server: {
      any ({ name }) { owed.delete(name) },
      game_state_change ({ reason }) { owed.delete(reason) },
      login (login) {
        must('number the player from 1', login.entityId > 0, login.entityId)
        must('claim secure chat, or the client shows a warning', login.enforcesSecureChat)
        worldNames = login.worldNames
        enter(login.worldState, AFTER_LOGIN)
      },
      respawn ({ worldState }) { enter(worldState, AFTER_RESPAWN) },
      position (position) { arrival = position },
      unload_chunk () { if (arrival && view.stateAt(arrival) !== undefined) arrival = undefined }
    },
    settled () {
      checkDelivered()
      must('send the chunk that the player arrives in',
        !arrival || view.stateAt(arrival) !== undefined)
    }
  }
}
