// Ways to break projectiles, effects and what items do, by the requirement that each breaks.
import { game } from '../strict/game.js'
import { stack } from '../support/stack.js'
import { aboutBot, aboutSelf, add, inTurn, spawn, THING } from './steps.js'

const ORIGIN = { x: 0, y: 0, z: 0 }
const SPEED = game.effectsByName.Speed.id

const speed = changes => ({ effectId: SPEED, amplifier: 1, duration: 20, flags: 6, ...changes })
const walking = (value, ...modifiers) => aboutSelf('entity_update_attributes',
  { properties: [{ key: 'generic.movement_speed', value, modifiers }] })
const BOOST = { uuid: 'minecraft:sprinting', amount: 0.3, operation: 2 }

const worldEvent = (effectId, data) =>
  add('world_event', { effectId, location: ORIGIN, data, global: false })
const explosion = changes => add('explosion', {
  center: ORIGIN,
  radius: 6,
  blockCount: 1,
  explosionParticle: { type: 'explosion_emitter' },
  sound: { soundId: 0 },
  blockParticles: [],
  ...changes
})

export const BROKEN_ITEMS = {
  'name a thrower who is in the world, or none': spawn('ender_pearl', 8000),
  'tell a thrown potion what it holds': spawn('splash_potion'),
  'fill a hand before raising it': inTurn(
    aboutBot('entity_metadata', { metadata: [{ key: 8, type: 'byte', value: 0 }] }),
    aboutBot('entity_equipment', { equipments: [{ slot: 1, item: { itemCount: 0 } }] }),
    aboutBot('entity_metadata', { metadata: [{ key: 8, type: 'byte', value: 3 }] })),
  'say what a potion holds': add('set_cursor_item', { contents: stack('splash_potion', 1) }),
  'send a stack again after the client has placed from it': inTurn(
    add('set_slot', { windowId: 0, stateId: 1, slot: 45, item: stack('obsidian', 2) }),
    add('block_place', {
      hand: 1, location: ORIGIN, direction: 1, cursorX: 0, cursorY: 0, cursorZ: 0, sequence: 0
    }, { sender: 'client' })),

  'give an effect to a living thing, at a level and for a time that it can have': [
    aboutSelf('entity_effect', speed({ duration: 0 })),
    aboutSelf('entity_effect', speed({ amplifier: -1 })),
    inTurn(spawn('arrow'), add('entity_effect', speed({ entityId: THING.entityId })))
  ],
  'end only an effect that is in force': aboutSelf('remove_entity_effect', { effectId: SPEED }),
  'give an attribute each modifier once, with an operation that exists': [
    walking(0.1, BOOST, BOOST), walking(0.1, { ...BOOST, operation: 3 })
  ],
  'change the walking speed with Speed and Slowness, and only with them': [
    aboutSelf('entity_effect', speed()), walking(0.14)
  ],

  'use world events that are known, with the detail that each takes': [
    worldEvent(7, 0), worldEvent(2007, 0), worldEvent(2013, 0)
  ],
  'use entity events that the entity has': [
    aboutBot('entity_status', { entityStatus: 9 }),
    inTurn(spawn('end_crystal'), add('entity_status', { ...THING, entityStatus: 35 }))
  ],
  'give an explosion a place, a size, and debris that can be drawn by weight': [
    explosion({ playerKnockback: { ...ORIGIN, y: NaN } }),
    explosion({ radius: 0 }),
    explosion({
      blockParticles: [{ data: { particle: { type: 'smoke' }, scaling: 1, speed: 1 }, weight: 0 }]
    })
  ],
  'leave the player to draw their own cracks':
    aboutSelf('block_break_animation', { location: ORIGIN, destroyStage: 3 }),
  'name a cooldown by an identifier, and never run one backward': [
    add('set_cooldown', { cooldownGroup: 'Ender Pearl', cooldownTicks: 20 }),
    add('set_cooldown', { cooldownGroup: 'minecraft:shield', cooldownTicks: -1 })
  ]
}
