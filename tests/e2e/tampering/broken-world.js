// Ways to break loading, chunks, light and block acks, by the requirement that each breaks.
import { hex, varInt } from '../support/bytes.js'
import { stack } from '../support/stack.js'

const AIR_SECTION = hex('0000 00 00 00 00')
const STONE_SECTION = hex('1000 00 01 00 00')
const BLOCK = { x: 0, y: 0, z: 0 }

const editChunk = change => tape => tape.edit('map_chunk', change)

/** Empties a chunk but for its lowest section. */
const lowestSection = (...parts) => tape => tape.edit('map_chunk', chunk => {
  const above = Array(tape.view.dimension.height / 16 - 1).fill(AIR_SECTION)
  chunk.chunkData = Buffer.concat([...parts, ...above])
})

const dig = tape =>
  tape.add('block_dig',
    { status: 0, location: BLOCK, face: 1, sequence: 900 }, { sender: 'client' })
const ack = tape => tape.add('acknowledge_player_digging', { sequenceId: 900 })

const isLoadingEvent = ({ reason }) => reason === 'level_chunks_load_start'

export const BROKEN_WORLD = {
  'number the player from 1': tape => tape.edit('login', login => { login.entityId = 0 }),
  'claim secure chat, or the client shows a warning': tape =>
    tape.edit('login', login => { login.enforcesSecureChat = false }),
  'list each world that it puts the player in': tape =>
    tape.edit('login', login => { login.worldNames = ['fray:elsewhere'] }),
  'follow a login or respawn with all that the client loads': [
    tape => tape.drop('game_state_change', isLoadingEvent),
    tape => tape.drop('declare_commands'),
    function withoutTheLoadingEvent (tape) {
      const { worldState } = tape.first('login')
      tape.add('respawn', { worldState, copyMetadata: 0 })
      for (const name of ['window_items', 'update_health']) tape.addCopy(name)
      tape.addCopy('position', position => { position.teleportId = 900 })
    }
  ],
  'send the chunk that the player arrives in': tape =>
    tape.addCopy('position', position => Object.assign(position, { teleportId: 900, x: 1e4 })),

  'give a new teleport a new id': tape => {
    tape.addCopy('position')
    tape.addCopy('position')
  },
  'use only the teleport flags that exist': tape =>
    tape.edit('position', position => { position.flags = { _value: 0x200 } }),
  'keep pitch between straight up and straight down': tape =>
    tape.edit('position', position => { position.pitch = 180 }),
  'send only finite numbers': tape => tape.edit('update_health', packet => { packet.health = NaN }),

  'send chunks within view of the centre chunk': editChunk(chunk => { chunk.x = 100 }),
  'send exactly the sections that the dimension has': lowestSection(AIR_SECTION, AIR_SECTION),
  'pack a container at a width that the client uses': [
    lowestSection(hex('0000 01 01 00'), Buffer.alloc(512), hex('00 00')),
    lowestSection(hex('0000 10'), Buffer.alloc(8192), hex('00 00'))
  ],
  'keep a palette within its width, and indices within the palette':
    lowestSection(hex('1000 04 01 01'), Buffer.alloc(2048, 0x10), hex('00 00')),
  'count the blocks of a section that are not air': [
    lowestSection(hex('0000 00 01 00 00')),
    lowestSection(hex('1000 04 02 00 01'), Buffer.alloc(2048, 0x10), hex('00 00'))
  ],
  'use only ids that are in their registry': [
    lowestSection(hex('0000 00 00 00'), varInt(900)),
    lowestSection(hex('1000 00'), varInt(29671), hex('00 00')),
    tape => tape.add('block_change', { location: BLOCK, type: 29671 }),
    tape => tape.edit('login', ({ worldState }) => { worldState.dimension = 4 }),
    tape => tape.edit('spawn_entity', entity => { entity.type = 900 }),
    tape => tape.edit('damage_event', event => { event.sourceTypeId = 50 }),
    tape => tape.edit('sound_effect', ({ sound }) => { sound.soundId = 1838 }),
    tape => tape.add('set_cursor_item', {
      contents: { ...stack('stone', 1), itemId: 9000 }
    })
  ],
  'send both heightmaps, packed for the height of the world': [
    editChunk(({ heightmaps }) => heightmaps.pop()),
    editChunk(({ heightmaps }) => heightmaps[0].data.pop())
  ],
  'make heightmaps agree with the blocks': [
    lowestSection(STONE_SECTION),
    editChunk(({ heightmaps }) => heightmaps[0].data.fill(-1n))
  ],
  'ring the map with chunks, or its edge is not drawn': tape =>
    tape.drop('map_chunk', ({ x, z }) => x === 1 && z === 1),

  'keep light masks to the sections and one more at each end':
    editChunk(chunk => { chunk.emptyBlockLightMask = [1n << 60n] }),
  'mark a section as lit or as dark, not both':
    editChunk(chunk => { chunk.emptySkyLightMask = chunk.skyLightMask }),
  'send 2,048 bytes of light for each bit of the mask': [
    editChunk(({ skyLight }) => skyLight.pop()),
    editChunk(({ skyLight }) => skyLight[0].pop())
  ],
  'light the ground under an open sky': tape => tape.edit('map_chunk',
    ({ skyLight }) => skyLight.forEach(array => array.fill(0)), ({ x, z }) => x === 0 && z === 0),

  'acknowledge only sequence numbers that the client sent': ack,
  'acknowledge every sequence number': dig,
  'send the true block before its ack': tape => {
    dig(tape)
    ack(tape)
    tape.add('block_change', { location: BLOCK, type: 0 })
  }
}
