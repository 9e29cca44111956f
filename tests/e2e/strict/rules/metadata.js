// Each metadata index has one type for each kind of entity; any other disconnects the client.
import { must } from '../must.js'
import { checkStack } from './items.js'
import { checkText } from './text.js'

const POSE_COUNT = 18

const ENTITY = ['byte', 'int', 'optional_component', 'boolean', 'boolean', 'boolean', 'pose', 'int']
const LIVING = [
  ...ENTITY, 'byte', 'float', 'particles', 'boolean', 'int', 'int', 'optional_block_pos'
]

/** Types by index. Add a kind here when the server starts to send more than its common fields. */
const TYPES = {
  player: [
    ...LIVING, 'humanoid_arm', 'byte', 'float', 'int',
    'optional_unsigned_int', 'optional_unsigned_int'
  ],
  item: [...ENTITY, 'item_stack']
}

export function metadata (view) {
  return {
    server: {
      entity_metadata ({ entityId, metadata }) {
        const kind = view.entities.get(entityId).type
        for (const { key, type, value } of metadata) {
          must('give each metadata index its type', (TYPES[kind] ?? ENTITY)[key] === type,
            `${type} at ${key} of ${kind}`)
          if (type === 'pose') must('use poses that exist', value >= 0 && value < POSE_COUNT, value)
          if (type === 'item_stack') checkStack(view, value)
          if (type === 'optional_component' && value !== undefined) checkText(value)
        }
      }
    }
  }
}
