// Each metadata index has one type for each kind of entity; any other disconnects the client.
import { metadataKeys } from '../game.js'
import { must } from '../must.js'
import { checkId } from './ids.js'
import { checkStack } from './items.js'
import { checkText } from './text.js'

const POSE_COUNT = 18

const ENTITY = ['byte', 'int', 'optional_component', 'boolean', 'boolean', 'boolean', 'pose', 'int']
const LIVING = [
  ...ENTITY, 'byte', 'float', 'particles', 'boolean', 'int', 'int', 'optional_block_pos'
]

const THROWN = [...ENTITY, 'item_stack']
const DISPLAY = [
  ...ENTITY, 'int', 'int', 'int', 'vector3', 'vector3', 'quaternion', 'quaternion', 'byte', 'int',
  'float', 'float', 'float', 'float', 'float', 'int'
]
const MOB = [...LIVING, 'byte']

/** A mob's own fields have one type whatever its kind, and only their indices differ. */
const MOB_FIELDS = {
  baby: 'boolean', immune_to_zombification: 'boolean', size: 'int', swell_dir: 'int'
}

/** The field without which the client draws nothing. */
const CONTENT = {
  block_display: 'block_state', item: 'item', item_display: 'item_stack', text_display: 'text'
}

const HAND_IN_USE = { index: 8, raised: 1, off: 2 }

/** Types by index. Add a kind here when the server starts to send more than its common fields. */
const TYPES = {
  player: [
    ...LIVING, 'humanoid_arm', 'byte', 'float', 'int',
    'optional_unsigned_int', 'optional_unsigned_int'
  ],
  arrow: [...ENTITY, 'byte', 'byte', 'boolean', 'int'],
  end_crystal: [...ENTITY, 'optional_block_pos', 'boolean'],
  ender_pearl: THROWN,
  experience_bottle: THROWN,
  splash_potion: THROWN,
  lingering_potion: THROWN,
  egg: THROWN,
  snowball: THROWN,
  fireball: THROWN,
  small_fireball: THROWN,
  item: THROWN,
  block_display: [...DISPLAY, 'block_state'],
  item_display: [...DISPLAY, 'item_stack', 'byte'],
  text_display: [...DISPLAY, 'component', 'int', 'int', 'byte', 'byte']
}

function typeAt (kind, index) {
  const names = metadataKeys(kind)
  if (!names.includes('mob_flags')) return (TYPES[kind] ?? ENTITY)[index]
  return MOB[index] ?? MOB_FIELDS[names[index]]
}

/** The client notes which item is in use when the flag arrives, and not afterwards. */
function checkRaisedHand ({ equipment }, flags) {
  must('fill a hand before raising it',
    !(flags & HAND_IN_USE.raised) || equipment[flags & HAND_IN_USE.off ? 'offhand' : 'hand'])
}

export function metadata (view) {
  return {
    server: {
      entity_metadata ({ entityId, metadata }) {
        const entity = view.entities.get(entityId)
        const kind = entity.type
        for (const { key, type, value } of metadata) {
          must('give each metadata index its type', typeAt(kind, key) === type,
            `${type} at ${key} of ${kind}`)
          if (type === 'pose') must('use poses that exist', value >= 0 && value < POSE_COUNT, value)
          if (type === 'item_stack') checkStack(view, value)
          if (type === 'block_state') checkId(view, 'block_state', value)
          if (type.endsWith('component') && value !== undefined) checkText(value)
          if (kind === 'player' && entity !== view.self && key === HAND_IN_USE.index) {
            checkRaisedHand(entity, value)
          }
        }
      }
    },
    settled () {
      for (const { type, metadata } of view.entities.values()) {
        must('tell a thrown potion what it holds', type !== 'splash_potion' || metadata.item_stack)
        must('tell a display or a dropped item what it shows',
          !(type in CONTENT) || CONTENT[type] in metadata, type)
      }
    }
  }
}
