// Ways to break windows, bars, the sidebar, mobs and displays, by the requirement that each breaks.
import { add, inTurn, spawn, THING } from './steps.js'

const WORDS = { type: 'string', value: 'words' }
const EMPTY = { itemCount: 0 }

const chest = changes =>
  add('open_window', { windowId: 1, inventoryType: 0, windowTitle: WORDS, ...changes })
const contents = (windowId, count) =>
  add('window_items', { windowId, stateId: 1, items: Array(count).fill(EMPTY), carriedItem: EMPTY })
const slot = (windowId, slot) => add('set_slot', { windowId, stateId: 1, slot, item: EMPTY })

const bar = changes => add('boss_bar', {
  entityUUID: THING.objectUUID,
  ...{ action: 0, title: WORDS, health: 1, color: 0, dividers: 0, flags: 0 },
  ...changes
})
const objective = action =>
  add('scoreboard_objective', { name: 'side', action, displayText: WORDS, type: 0 })
const mode = gameMode => add('game_state_change', { reason: 'change_game_mode', gameMode })
const onArrow = (name, data) => inTurn(spawn('arrow'), add(name, { ...THING, ...data }))

export const BROKEN_HUD = {
  'open only chests, numbered from 1 to 100': [chest({ windowId: 0 }), chest({ inventoryType: 6 })],
  'open a window before naming it': [slot(1, 0), inTurn(chest(), contents(2, 45))],
  'send a chest with the 36 slots below it': inTurn(chest(), contents(1, 9)),
  'name only slots that the chest has': inTurn(chest(), slot(1, 45)),
  'fill a window that it opens': chest(),

  'fill a bar from 0 to 1': [
    bar({ health: 1.5 }), add('experience', { experienceBar: -1, level: 1, totalExperience: 0 })
  ],
  'time a title in ticks from 0': add('set_title_time', { fadeIn: 0, stay: -1, fadeOut: 0 }),
  'add a boss bar before changing it':
    [bar({ action: 2 }), inTurn(bar(), bar({ action: 1 }), bar({ action: 3 }))],
  'give a boss bar a colour and a style that exist': [bar({ color: 7 }), bar({ dividers: 5 })],
  'add an objective before using it': [
    objective(2),
    add('scoreboard_display_objective', { position: 1, name: 'side' }),
    add('scoreboard_score', { itemName: 'a', scoreName: 'side', value: 1 })
  ],
  'add each objective once': inTurn(objective(0), objective(0)),
  'use game modes that exist': mode(4),
  'list a spectator as one, or walls stop them': mode(3),
  'use only the abilities that exist':
    add('abilities', { flags: 16, flyingSpeed: 0, walkingSpeed: 0.1 }),

  'tell a display or a dropped item what it shows':
    ['item', 'text_display', 'block_display', 'item_display'].map(kind => spawn(kind)),
  'give attributes only to living things': onArrow('entity_update_attributes', { properties: [] }),
  'swing only the arms of living things': onArrow('animation', { animation: 0 }),
  'have only living things pick items up': onArrow('collect',
    { collectedEntityId: THING.entityId, collectorEntityId: THING.entityId, pickupItemCount: 1 }),
  'keep dust to a size that the client draws': add('world_particles', {
    ...Object.fromEntries(['x', 'y', 'z', 'offsetX', 'offsetY', 'offsetZ'].map(key => [key, 0])),
    velocityOffset: 0,
    amount: 1,
    particle: { type: 'dust', data: { color: 0, scale: 5 } }
  }),
  'unload only chunks that the client has': add('unload_chunk', { chunkX: 99, chunkZ: 0 })
}
