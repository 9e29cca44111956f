// Status effects, and the attributes without which they do nothing on the client.
import { effectName, isLiving } from '../game.js'
import { must } from '../must.js'

const ENDLESS = -1
const MAX_AMPLIFIER = 255
const FLAG_BITS = 4
const OPERATIONS = [0, 1, 2]
const WALKING_SPEED = Math.fround(0.1)

export function effects (view) {
  return {
    server: {
      entity_effect ({ entityId, amplifier, duration, flags }) {
        must('give an effect to a living thing, at a level and for a time that it can have',
          isLiving(view.entities.get(entityId)) && amplifier >= 0 &&
          amplifier <= MAX_AMPLIFIER && (duration > 0 || duration === ENDLESS) &&
          flags < 2 ** FLAG_BITS, `${amplifier} for ${duration}`)
      },
      remove_entity_effect ({ entityId, effectId }) {
        must('end only an effect that is in force',
          effectName(effectId) in view.entities.get(entityId).effects, effectName(effectId))
      },
      entity_update_attributes ({ entityId, properties }) {
        must('give attributes only to living things', isLiving(view.entities.get(entityId)))
        for (const { key, modifiers } of properties) {
          must('give an attribute each modifier once, with an operation that exists',
            new Set(modifiers.map(({ uuid }) => uuid)).size === modifiers.length &&
            modifiers.every(({ operation }) => OPERATIONS.includes(operation)), key)
        }
      }
    },
    settled () {
      if (!view.self) return
      const { effects, attributes } = view.self
      const speed = attributes['generic.movement_speed']?.value ?? WALKING_SPEED
      must('change the walking speed with Speed and Slowness, and only with them',
        ('speed' in effects && 'slowness' in effects) ||
        ('speed' in effects || 'slowness' in effects) === (speed !== WALKING_SPEED), speed)
    }
  }
}
