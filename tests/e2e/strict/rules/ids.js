// Wherever a packet names a registry entry by number, the client has to have that entry.
import { must } from '../must.js'
import { changedBlocks } from '../view.js'

export function checkId (view, registry, id) {
  must('use only ids that are in their registry', id >= 0 && id < view.sizeOf(registry),
    `${registry} ${id} of ${view.sizeOf(registry)}`)
}

export function ids (view) {
  const dimension = ({ worldState }) => checkId(view, 'dimension_type', worldState.dimension)
  const effect = ({ effectId }) => checkId(view, 'mob_effect', effectId)
  const sound = ({ sound }) => sound.data || checkId(view, 'sound_event', sound.soundId)
  const chatType = ({ type }) => type.data || checkId(view, 'chat_type', type.chatType)

  return {
    server: {
      any (packet) {
        for (const { state } of changedBlocks(packet)) checkId(view, 'block_state', state)
      },
      login: dimension,
      respawn: dimension,
      entity_effect: effect,
      remove_entity_effect: effect,
      sound_effect: sound,
      entity_sound_effect: sound,
      explosion: sound,
      player_chat: chatType,
      profileless_chat: chatType,
      spawn_entity: ({ type }) => checkId(view, 'entity_type', type),
      damage_event: ({ sourceTypeId }) => checkId(view, 'damage_type', sourceTypeId),
      block_action: ({ blockId }) => checkId(view, 'block', blockId)
    }
  }
}
