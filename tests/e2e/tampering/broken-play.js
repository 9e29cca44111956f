// Ways to break entities, items, text and commands, by the requirement that each breaks.
import nbt from 'prismarine-nbt'
import { BOT_NAME } from '../support/player.js'
import { stack } from '../support/stack.js'

const STRANGER = { id: 9000, uuid: '00000000-0000-4000-8000-000000000001' }

const aboutBot = (name, data) => tape =>
  tape.add(name, { entityId: tape.view.playerNamed(BOT_NAME).id, ...data })
const botMetadata = entry => aboutBot('entity_metadata', { metadata: [entry] })

const sword = (...components) => stack('diamond_sword', 1, ...components)
const onCursor = contents => tape => tape.add('set_cursor_item', { contents })

const chat = fields => tape =>
  tape.add('system_chat', { content: nbt.comp(fields), isActionBar: false })
const styledChat = fields => chat({ text: nbt.string('hello'), ...fields })

const editTree = change => tape => tape.edit('declare_commands', tree => change(tree, {
  root: tree.nodes[tree.rootIndex],
  leaf: tree.nodes.find(node => node.children.length === 0)
}))

export const BROKEN_PLAY = {
  'keep a profile name within 16 characters': tape =>
    tape.edit('success', profile => { profile.username = 'x'.repeat(17) }),
  'set the hat and list-order bits together': tape => tape.add('player_info', {
    action: { update_hat: true }, data: [{ uuid: tape.view.self.uuid, showHat: true }]
  }),
  'add a player to the list before updating it': tape => tape.add('player_info', {
    action: { update_latency: true }, data: [{ uuid: STRANGER.uuid, latency: 5 }]
  }),
  'send player info before spawning a player': tape =>
    tape.drop('player_info', ({ data }) => data[0].player?.name === BOT_NAME),
  'put the player in their own list': tape =>
    tape.add('player_remove', { players: [tape.view.self.uuid] }),

  'spawn an entity before naming it': [
    tape => tape.drop('spawn_entity'),
    tape => tape.add('entity_destroy', { entityIds: [STRANGER.id] }),
    tape => tape.edit('damage_event', event => { event.sourceCauseId = STRANGER.id })
  ],
  'spawn an entity under an id and a UUID that are free': [
    tape => tape.addCopy('spawn_entity', entity => { entity.entityId = STRANGER.id }),
    tape => tape.edit('spawn_entity', entity => { entity.entityId = tape.view.self.id })
  ],
  'never remove the player from their own world': tape =>
    tape.add('entity_destroy', { entityIds: [tape.view.self.id] }),
  'move the player only by teleport or velocity': tape =>
    tape.add('rel_entity_move', { entityId: tape.view.self.id, dX: 1, dY: 0, dZ: 0 }),
  'show the death screen to the player who died': tape =>
    tape.add('death_combat_event', { playerId: STRANGER.id, message: nbt.string('Ouch') }),
  'use animations that the client plays': aboutBot('animation', { animation: 1 }),
  'give each metadata index its type': [
    botMetadata({ key: 17, type: 'byte', value: 0x7f }), // where skin layers used to be
    botMetadata({ key: 6, type: 'int', value: 5 }),
    botMetadata({ key: 21, type: 'byte', value: 0 })
  ],
  'use poses that exist': botMetadata({ key: 6, type: 'pose', value: 18 }),

  'send all 46 slots of the inventory': tape =>
    tape.edit('window_items', ({ items }) => items.pop()),
  'name only slots that exist': [
    tape => tape.add('set_slot', { windowId: 0, stateId: 1, slot: 46, item: sword() }),
    tape => tape.add('held_item_slot', { slot: 9 }),
    aboutBot('entity_equipment', { equipments: [{ slot: 8, item: sword() }] })
  ],
  'send a stack that the item allows': [
    onCursor(stack('diamond_sword', 2)), onCursor(stack('air', 1))
  ],
  'give a stack each component once':
    onCursor(sword({ type: 'damage', data: 1 }, { type: 'damage', data: 2 })),
  'keep wear within the durability of the item': onCursor(sword({ type: 'damage', data: 1562 })),
  'keep enchantment levels from 1 to 255':
    onCursor(sword({ type: 'enchantments', data: { enchantments: [{ id: 0, level: 256 }] } })),

  'give each text component its content': [
    chat({ color: nbt.string('red') }),
    onCursor(sword({ type: 'custom_name', data: nbt.int(7) }))
  ],
  'use only text fields that the client reads': styledChat({ clickEvent: nbt.comp({}) }),
  'use colours that exist': styledChat({ color: nbt.string('grey') }),
  'give style flags as booleans': styledChat({ bold: nbt.string('true') }),
  'leave out a list of components that would be empty':
    styledChat({ extra: nbt.list(nbt.comp([])) }),
  'give a click or hover event its argument': styledChat({
    click_event: nbt.comp({ action: nbt.string('run_command'), value: nbt.string('/bot') })
  }),

  'point at the root of the command tree': editTree(tree => { tree.rootIndex = tree.nodes.length }),
  'have one root in the command tree, and literals and arguments below it':
    editTree((tree, { root }) => tree.nodes.push(root)),
  'link only command nodes that exist': editTree((tree, { leaf }) => leaf.children.push(900)),
  'name each command node with one word':
    editTree((tree, { leaf }) => { leaf.extraNodeData.name = 'two words' }),
  'end each branch of the command tree in a command':
    editTree((tree, { leaf }) => { leaf.flags.has_command = 0 }),
  'keep cycles out of the command tree':
    editTree((tree, { leaf }) => leaf.children.push(tree.nodes.indexOf(leaf))),
  'give sibling command nodes different names':
    editTree((tree, { root }) => root.children.push(root.children[0])),
  'hang every command node from the root': editTree((tree, { leaf }) => tree.nodes.push(leaf)),
  'complete only a span of what the client typed': tape => {
    tape.add('tab_complete', { transactionId: 900, text: '/bot ' }, { sender: 'client' })
    tape.add('tab_complete', { transactionId: 900, start: 5, length: 1, matches: [] })
  }
}
