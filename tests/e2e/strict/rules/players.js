// Profiles and the player list.
import { game } from '../game.js'
import { must } from '../must.js'

const MAX_NAME_LENGTH = 16

function checkName (name) {
  must('keep a profile name within 16 characters', name.length <= MAX_NAME_LENGTH, name)
}

export function players (view) {
  return {
    server: {
      success: ({ username }) => checkName(username),
      player_info ({ action, data: entries }) {
        // minecraft-data has these two bits swapped, so its clients misread either one alone.
        must('set the hat and list-order bits together',
          action.update_hat === action.update_list_order)
        for (const { uuid, player } of entries) {
          if (action.add_player) checkName(player.name)
          else must('add a player to the list before updating it', view.players.has(uuid), uuid)
        }
      },
      spawn_entity ({ type, objectUUID }) {
        must('send player info before spawning a player',
          type !== game.entitiesByName.player.id || view.players.has(objectUUID), objectUUID)
      }
    },
    settled () {
      must('put the player in their own list', !view.self || view.players.has(view.self.uuid))
    }
  }
}
