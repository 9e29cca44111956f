// What both fighters carry in the SWORD and NONE modes, as the checker's view shows it.
const stack = (item, enchantments = {}) => ({ item, count: 1, damage: 0, enchantments })
const armour = piece => stack(`diamond_${piece}`, { protection: 4 })

export const KIT = {
  hand: stack('diamond_sword'),
  offhand: stack('shield'),
  head: armour('helmet'),
  chest: armour('chestplate'),
  legs: armour('leggings'),
  feet: armour('boots')
}

/** Slots of the inventory window; `backpack` and `hand` are the first of their rows. */
export const SLOT = { head: 5, chest: 6, legs: 7, feet: 8, backpack: 9, hand: 36, offhand: 45 }
