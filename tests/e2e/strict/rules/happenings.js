// Packets that make the client play something: each has its own small table of numbers.
import { isLiving } from '../game.js'
import { must } from '../must.js'
import { checkId } from './ids.js'

const LAVA_HISSES = 1501
const BLOCK_BREAKS = 2001
const POTION_BREAKS = [2002, 2007]
const SMASH = 2013
const MOST_DUST = 10_000

const DIES = 3
const STRIKES = 4
const SWALLOWS = 9
const POPS_TOTEM = 35
const BREAKS_ITEM = [47, 48, 49, 50, 51, 52]
const VANISHES = 60
const STRIKERS = ['hoglin', 'iron_golem', 'ravager', 'warden', 'zoglin']

const DUST_SIZES = { least: 0.01, most: 4 }

const isFinitePoint = ({ x, y, z }) => [x, y, z].every(Number.isFinite)

function suitsWorldEvent (effectId, data) {
  if (POTION_BREAKS.includes(effectId)) return (data & 0xffffff) !== 0
  if (effectId === SMASH) return data > 0 && data <= MOST_DUST
  return effectId === LAVA_HISSES || effectId === BLOCK_BREAKS
}

export function happenings (view) {
  return {
    server: {
      world_event ({ effectId, data }) {
        must('use world events that are known, with the detail that each takes',
          suitsWorldEvent(effectId, data), `${effectId} with ${data}`)
        if (effectId === BLOCK_BREAKS) checkId(view, 'block_state', data)
      },
      entity_status ({ entityId, entityStatus }) {
        const entity = view.entities.get(entityId)
        const known = [DIES, POPS_TOTEM, ...BREAKS_ITEM, VANISHES]
        if (entity === view.self) known.push(SWALLOWS)
        if (STRIKERS.includes(entity.type)) known.push(STRIKES)
        must('use entity events that the entity has',
          isLiving(entity) && known.includes(entityStatus),
          `${entityStatus} of ${entity.type}`)
      },
      world_particles ({ particle: { type, data } }) {
        if (type === 'block') checkId(view, 'block_state', data)
        must('keep dust to a size that the client draws',
          type !== 'dust' || (data.scale >= DUST_SIZES.least && data.scale <= DUST_SIZES.most))
      },
      explosion ({ center, playerKnockback = center, radius, blockCount, blockParticles }) {
        must('give an explosion a place, a size, and debris that can be drawn by weight',
          isFinitePoint(center) && isFinitePoint(playerKnockback) && radius > 0 &&
          blockCount >= 0 && blockParticles.every(({ weight }) => weight > 0))
      },
      block_break_animation ({ entityId }) {
        must('leave the player to draw their own cracks', entityId !== view.self.id)
      },
      set_cooldown ({ cooldownGroup, cooldownTicks }) {
        must('name a cooldown by an identifier, and never run one backward',
          /^[a-z0-9_.-]+:[a-z0-9_./-]+$/.test(cooldownGroup) && cooldownTicks >= 0, cooldownGroup)
      }
    }
  }
}
