// What a client knows, given the packets so far. Rules judge each packet against it, and tests
// read it to see what a player would see.
import { Chunk, chunkKey } from './chunk.js'
import { bare, blockOfState, BUILT_IN_SIZES, effectName, game } from './game.js'
import { emptyHud, HUD_UPDATES, sidebarOf } from './hud.js'
import { plainText } from './rules/text.js'

export const PLAYER_WINDOW = 0
export const INVENTORY_SLOTS = 46
export const PLAYER_SLOTS_IN_CHEST = 36
export const EQUIPMENT_SLOTS = [
  'hand', 'offhand', 'feet', 'legs', 'chest', 'head', 'body', 'saddle'
]

const FIRST_BACKPACK_SLOT = 9
const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator']
const FLYING = 2
const MOVE_STEPS_PER_BLOCK = 4096
const DEGREES_PER_STEP = 360 / 256

export const blockKey = ({ x, y, z }) => `${x},${y},${z}`

/** set_player_inventory numbers the hotbar first and the armour upward; the window does not. */
function windowSlot (inventoryIndex) {
  if (inventoryIndex < 9) return inventoryIndex + 36
  if (inventoryIndex < 36) return inventoryIndex
  return inventoryIndex < 40 ? 44 - inventoryIndex : 45
}

/** Every block that a block_change or multi_block_change sets. */
export function changedBlocks ({ name, data }) {
  if (name === 'block_change') return [{ at: data.location, state: data.type }]
  if (name !== 'multi_block_change') return []
  const { x, y, z } = data.chunkCoordinates
  return data.records.map(record => ({
    at: {
      x: x * 16 + (record >> 8 & 15),
      y: y * 16 + (record & 15),
      z: z * 16 + (record >> 4 & 15)
    },
    state: record >> 12
  }))
}

const newEntity = (id, type, uuid, position) =>
  ({ id, type, uuid, position, metadata: {}, equipment: {}, effects: {}, attributes: {} })

function enterWorld (view, selfId, { name, dimension, gamemode }) {
  if (name !== view.worldName) {
    for (const known of [view.entities, view.chunks, view.changedStates]) known.clear()
  }
  view.worldName = name
  view.dimension = view.registries.get('dimension_type')[dimension].value
  view.self = newEntity(selfId, 'player', view.profile.uuid)
  view.entities.set(selfId, view.self)
  // The client makes a new player each time, so nothing that the old one carried is left.
  view.slots = Array(INVENTORY_SLOTS).fill(null)
  view.cursor = null
  view.health = undefined
  view.cooldowns = {}
  view.window = null
  view.experience = { level: 0, progress: 0 }
  view.gameMode = gamemode
}

function moveBy (view, { entityId, dX, dY, dZ }) {
  const entity = view.entities.get(entityId)
  entity.position = {
    x: entity.position.x + dX / MOVE_STEPS_PER_BLOCK,
    y: entity.position.y + dY / MOVE_STEPS_PER_BLOCK,
    z: entity.position.z + dZ / MOVE_STEPS_PER_BLOCK
  }
}

function moveTo (view, { entityId, x, y, z }) {
  view.entities.get(entityId).position = { x, y, z }
}

function putInSlot (view, windowId, slot, item) {
  const { window } = view
  const stack = view.stackOf(item)
  if (windowId === PLAYER_WINDOW) view.slots[slot] = stack
  if (windowId !== window?.id) return
  if (slot < window.size) window.slots[slot] = stack
  else view.slots[slot - window.size + FIRST_BACKPACK_SLOT] = stack
}

const UPDATES = {
  ...HUD_UPDATES,
  success (view, profile) { view.profile = profile },
  registry_data (view, { id, entries }) { view.registries.set(bare(id), entries) },
  tags (view, { tags: groups }) {
    for (const { tagType, tags } of groups) {
      view.tags.set(bare(tagType), new Map(tags.map(tag => [bare(tag.tagName), tag.entries])))
    }
  },

  login (view, { entityId, worldState }) {
    Object.assign(view, emptyHud())
    enterWorld(view, entityId, worldState)
  },
  respawn (view, { worldState }) { enterWorld(view, view.self.id, worldState) },
  update_health (view, { health, food }) { Object.assign(view, { health, food }) },
  game_state_change (view, { reason, gameMode }) {
    if (reason === 'change_game_mode') view.gameMode = GAME_MODES[gameMode]
  },
  abilities (view, { flags }) { view.isFlying = Boolean(flags & FLYING) },
  update_time (view, { time }) { view.timeOfDay = Number(time) },
  declare_commands (view, tree) { view.commands = tree },

  map_chunk (view, { x, z, chunkData }) {
    let decoded
    view.chunks.set(chunkKey(x, z), () => (decoded ??= new Chunk(chunkData, view)))
    view.changedStates.set(chunkKey(x, z), new Map())
  },
  unload_chunk (view, { chunkX, chunkZ }) { view.chunks.delete(chunkKey(chunkX, chunkZ)) },

  player_info (view, { action, data: entries }) {
    for (const { uuid, player, gamemode } of entries) {
      if (action.add_player) view.players.set(uuid, { ...player })
      if (action.update_game_mode) view.players.get(uuid).gameMode = gamemode
    }
  },
  player_remove (view, { players }) { for (const uuid of players) view.players.delete(uuid) },

  spawn_entity (view, { entityId, type, objectUUID, x, y, z, headYaw }) {
    const entity = newEntity(entityId, game.entities[type].name, objectUUID, { x, y, z })
    entity.name = view.players.get(objectUUID)?.name
    entity.headYaw = headYaw * DEGREES_PER_STEP
    view.entities.set(entityId, entity)
  },
  entity_destroy (view, { entityIds }) { for (const id of entityIds) view.entities.delete(id) },
  rel_entity_move: moveBy,
  entity_move_look: moveBy,
  sync_entity_position: moveTo,
  entity_teleport: moveTo,
  entity_head_rotation (view, { entityId, headYaw }) {
    view.entities.get(entityId).headYaw = headYaw * DEGREES_PER_STEP
  },
  entity_metadata (view, { entityId, metadata }) {
    const entity = view.entities.get(entityId)
    const names = game.entitiesByName[entity.type].metadataKeys
    for (const { key, value } of metadata) entity.metadata[names[key]] = value
  },
  entity_equipment (view, { entityId, equipments }) {
    const { equipment } = view.entities.get(entityId)
    for (const { slot, item } of equipments) equipment[EQUIPMENT_SLOTS[slot]] = view.stackOf(item)
  },

  entity_effect (view, { entityId, effectId, amplifier, duration }) {
    view.entities.get(entityId).effects[effectName(effectId)] = { level: amplifier + 1, duration }
  },
  remove_entity_effect (view, { entityId, effectId }) {
    delete view.entities.get(entityId).effects[effectName(effectId)]
  },
  entity_update_attributes (view, { entityId, properties }) {
    for (const each of properties) view.entities.get(entityId).attributes[each.key] = each
  },
  set_cooldown (view, { cooldownGroup, cooldownTicks }) {
    view.cooldowns[cooldownGroup] = cooldownTicks
  },

  open_window (view, { windowId, inventoryType, windowTitle }) {
    const size = 9 * (inventoryType + 1)
    view.window = { id: windowId, title: plainText(windowTitle), size, slots: [] }
  },
  close_window (view) { view.window = null },
  window_items (view, { windowId, stateId, items, carriedItem }) {
    view.windowState = stateId
    if (windowId === PLAYER_WINDOW) view.slots = []
    items.forEach((item, slot) => putInSlot(view, windowId, slot, item))
    view.cursor = view.stackOf(carriedItem)
  },
  set_slot (view, { windowId, stateId, slot, item }) {
    view.windowState = stateId
    putInSlot(view, windowId, slot, item)
  },
  set_player_inventory (view, { slotId, contents }) {
    view.slots[windowSlot(slotId)] = view.stackOf(contents)
  },
  set_cursor_item (view, { contents }) { view.cursor = view.stackOf(contents) }
}

export class View {
  registries = new Map()
  tags = new Map()
  players = new Map()
  entities = new Map()
  /** Chunk key to a function that decodes it: most chunks are never looked at. */
  chunks = new Map()
  changedStates = new Map()

  constructor () {
    Object.assign(this, emptyHud())
  }

  forgetWorld () {
    const { profile } = this
    for (const key of Object.keys(this)) delete this[key]
    Object.assign(this, new View(), { profile })
  }

  get sidebar () {
    return sidebarOf(this)
  }

  get nameTags () {
    return [...this.entities.values()].filter(({ metadata }) => metadata.custom_name)
      .map(({ metadata }) => plainText(metadata.custom_name))
  }

  /** The client closes a window without waiting to be told. */
  applyOwn ({ name }) {
    if (name === 'close_window') this.window = null
  }

  apply (packet) {
    UPDATES[packet.name]?.(this, packet.data)
    for (const { at, state } of changedBlocks(packet)) {
      this.changedStates.get(chunkKey(at.x >> 4, at.z >> 4))?.set(blockKey(at), state)
    }
  }

  sizeOf (registry) {
    return BUILT_IN_SIZES[registry] ?? this.registries.get(registry)?.length ?? 0
  }

  nameOf (registry, id) {
    return bare(this.registries.get(registry)[id].key)
  }

  /** The state of the block that holds a point, or undefined where no chunk is loaded. */
  stateAt (point) {
    const [x, y, z] = [point.x, point.y, point.z].map(Math.floor)
    const key = chunkKey(x >> 4, z >> 4)
    const chunk = this.chunks.get(key)?.()
    if (!chunk) return undefined
    return this.changedStates.get(key).get(blockKey({ x, y, z })) ?? chunk.stateAt(x, y, z)
  }

  blockAt (point) {
    return blockOfState(this.stateAt(point))?.name
  }

  biomeAt ({ x, y, z }) {
    const id = this.chunks.get(chunkKey(x >> 4, z >> 4))?.().biomeAt(x, y, z)
    return id === undefined ? id : this.nameOf('worldgen/biome', id)
  }

  entitiesOf (type) {
    return [...this.entities.values()].filter(entity => entity.type === type)
  }

  playerNamed (name) {
    return [...this.entities.values()].find(entity => entity.name === name)
  }

  stackOf ({ itemCount, itemId, components }) {
    if (itemCount === 0) return null
    const component = type => components.find(each => each.type === type)?.data
    const enchantments = component('enchantments')?.enchantments ?? []
    const [name, lore, trim] = ['custom_name', 'lore', 'trim'].map(component)
    return {
      ...name && { name: plainText(name) },
      ...lore && { lore: lore.map(plainText) },
      ...component('enchantment_glint_override') && { glints: true },
      ...trim && {
        trim: {
          material: this.nameOf('trim_material', trim.material.materialId),
          pattern: this.nameOf('trim_pattern', trim.pattern.patternId)
        }
      },
      item: game.items[itemId].name,
      count: itemCount,
      damage: component('damage') ?? 0,
      enchantments: Object.fromEntries(
        enchantments.map(({ id, level }) => [this.nameOf('enchantment', id), level]))
    }
  }
}
