// Item stacks, and the slots that they are put in.
import { game } from '../game.js'
import { must } from '../must.js'
import { EQUIPMENT_SLOTS, INVENTORY_SLOTS, PLAYER_WINDOW } from '../view.js'
import { checkId } from './ids.js'
import { checkText } from './text.js'

const HOTBAR_SLOTS = 9
const FIRST_HOTBAR_SLOT = 36
const OFFHAND_SLOT = 45
const CARRIED_SLOTS = 41
const MAX_ENCHANTMENT_LEVEL = 255
const MAX_STACK_SIZE = 99

function checkComponent (view, item, { type, data }, maxDamage) {
  if (type === 'custom_name' || type === 'item_name') checkText(data)
  if (type === 'lore') data.forEach(checkText)
  if (type === 'damage') {
    must('keep wear within the durability of the item',
      data >= 0 && data <= (maxDamage ?? item.maxDurability ?? 0),
      `${item.name} worn by ${data}`)
  }
  if (type === 'potion_contents' && data.potionId !== undefined) {
    checkId(view, 'potion', data.potionId)
  }
  if (type === 'trim') {
    checkId(view, 'trim_material', data.material.materialId)
    checkId(view, 'trim_pattern', data.pattern.patternId)
  }
  if (type === 'tooltip_display') {
    for (const id of data.hiddenComponents) checkId(view, 'data_component_type', id)
  }
  if (type === 'charged_projectiles') data.projectiles.forEach(each => checkStack(view, each))
  if (type === 'enchantments' || type === 'stored_enchantments') {
    for (const { id, level } of data.enchantments) {
      checkId(view, 'enchantment', id)
      must('keep enchantment levels from 1 to 255',
        level >= 1 && level <= MAX_ENCHANTMENT_LEVEL, level)
    }
  }
}

export function checkStack (view, { itemCount, itemId, components }) {
  if (itemCount === 0) return
  checkId(view, 'item', itemId)
  const item = game.items[itemId]
  const own = type => components.find(each => each.type === type)?.data
  const stackSize = Math.min(own('max_stack_size') ?? item.stackSize, MAX_STACK_SIZE)
  must('send a stack that the item allows',
    item.name !== 'air' && itemCount > 0 && itemCount <= stackSize,
    `${itemCount} ${item.name}`)
  must('give a stack each component once',
    new Set(components.map(({ type }) => type)).size === components.length, item.name)
  must('say what a potion holds',
    !item.name.endsWith('potion') || own('potion_contents') || own('custom_name'))
  for (const component of components) checkComponent(view, item, component, own('max_damage'))
}

function checkSlot (slot, slotCount) {
  must('name only slots that exist', slot >= 0 && slot < slotCount, `${slot} of ${slotCount}`)
}

export function items (view) {
  // The client takes a block from its stack at the click, and an ack does not put it back.
  const spentFrom = new Set()
  let heldSlot = 0

  return {
    client: {
      held_item_slot ({ slotId }) { heldSlot = slotId },
      block_place ({ hand }) {
        const slot = hand === 0 ? FIRST_HOTBAR_SLOT + heldSlot : OFFHAND_SLOT
        const item = view.slots?.[slot]?.item
        if (item in game.blocksByName || item === 'end_crystal') spentFrom.add(slot)
      }
    },
    server: {
      window_items ({ windowId, items, carriedItem }) {
        must('send all 46 slots of the inventory',
          windowId !== PLAYER_WINDOW || items.length === INVENTORY_SLOTS, items.length)
        for (const stack of [...items, carriedItem]) checkStack(view, stack)
        spentFrom.clear()
      },
      set_slot ({ windowId, slot, item }) {
        if (windowId === PLAYER_WINDOW) checkSlot(slot, INVENTORY_SLOTS)
        checkStack(view, item)
        spentFrom.delete(slot)
      },
      set_player_inventory ({ slotId, contents }) {
        checkSlot(slotId, CARRIED_SLOTS)
        checkStack(view, contents)
      },
      set_cursor_item: ({ contents }) => checkStack(view, contents),
      held_item_slot ({ slot }) {
        checkSlot(slot, HOTBAR_SLOTS)
        heldSlot = slot
      },
      entity_equipment ({ equipments }) {
        for (const { slot, item } of equipments) {
          checkSlot(slot, EQUIPMENT_SLOTS.length)
          checkStack(view, item)
        }
      }
    },
    settled () {
      must('send a stack again after the client has placed from it', spentFrom.size === 0,
        `nothing for slot ${[...spentFrom]}`)
    }
  }
}
