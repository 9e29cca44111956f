// An entity id means something only between its spawn and its removal.
import { game, isLiving } from '../game.js'
import { must } from '../must.js'

// Swing, leave bed, swing off hand, crit, enchanted hit. The hurt flash has its own packets.
const ANIMATIONS = [0, 2, 3, 4, 5]

// The data of their spawn is whoever threw them.
const PROJECTILES = ['arrow', 'ender_pearl', 'experience_bottle', 'splash_potion', 'wind_charge']

// Here the id only tells one crack from another, and need not be an entity's.
const NOT_ABOUT_AN_ENTITY = ['login', 'spawn_entity', 'block_break_animation']

export function entities (view) {
  function checkKnown (id, where) {
    must('spawn an entity before naming it', view.entities.has(id), `${id} in ${where}`)
  }

  return {
    server: {
      any ({ name, data }) {
        if (data.entityId === undefined || NOT_ABOUT_AN_ENTITY.includes(name)) return
        checkKnown(data.entityId, name)
      },
      spawn_entity ({ entityId, objectUUID, type, objectData }) {
        const twin = [...view.entities.values()]
          .find(({ id, uuid }) => id === entityId || uuid === objectUUID)
        must('spawn an entity under an id and a UUID that are free',
          entityId > 0 && !twin, entityId)
        must('name a thrower who is in the world, or none',
          !PROJECTILES.includes(game.entities[type].name) || objectData === 0 ||
          view.entities.has(objectData), objectData)
      },
      entity_destroy ({ entityIds }) {
        must('never remove the player from their own world', !entityIds.includes(view.self.id))
        for (const id of entityIds) checkKnown(id, 'entity_destroy')
      },
      damage_event ({ sourceCauseId, sourceDirectId }) {
        // These are sent plus one, so that zero can mean nobody.
        for (const id of [sourceCauseId, sourceDirectId]) {
          if (id !== 0) checkKnown(id - 1, 'damage_event')
        }
      },
      collect ({ collectedEntityId, collectorEntityId }) {
        for (const id of [collectedEntityId, collectorEntityId]) checkKnown(id, 'collect')
        must('have only living things pick items up',
          isLiving(view.entities.get(collectorEntityId)))
      },
      death_combat_event ({ playerId }) {
        must('show the death screen to the player who died', playerId === view.self.id, playerId)
      },
      animation ({ entityId, animation }) {
        must('swing only the arms of living things', isLiving(view.entities.get(entityId)))
        must('use animations that the client plays', ANIMATIONS.includes(animation), animation)
      }
    }
  }
}
