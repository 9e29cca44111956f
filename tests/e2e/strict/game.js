// The game version under test, and the tables that are built into its client.
import minecraftData from 'minecraft-data'

export const VERSION = '1.21.11'
export const PROTOCOL = 774
export const CORE_PACK = { namespace: 'minecraft', id: 'core', version: VERSION }

export const game = minecraftData(VERSION)

/** The client never receives these registries, so their ids are fixed by its version. */
export const BUILT_IN_SIZES = {
  block: game.blocksArray.length,
  block_state: game.blocksArray.at(-1).maxStateId + 1,
  data_component_type: Object.keys(game.protocol.types.SlotComponentType[1].mappings).length,
  entity_type: game.entitiesArray.length,
  fluid: 5,
  item: game.itemsArray.length,
  mob_effect: game.effectsArray.length,
  potion: 46,
  sound_event: game.soundsArray.length
}

export const bare = identifier => identifier.replace(/^minecraft:/, '')
export const blockOfState = state => game.blocksByStateId[state]
export const isAir = state => ['air', 'cave_air', 'void_air'].includes(blockOfState(state).name)

/** minecraft-data numbers sounds from 1, and the registry from 0. */
export const soundName = id => game.sounds[id + 1].name

export const effectName = id => game.effects[id].name.replace(/\B[A-Z]/g, '_$&').toLowerCase()

export const metadataKeys = type => game.entitiesByName[type].metadataKeys
export const isLiving = ({ type }) => metadataKeys(type).includes('health')
