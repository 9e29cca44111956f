import { game } from '../strict/game.js'

/** An item stack in the form that minecraft-protocol writes. */
export const stack = (name, itemCount, ...components) => ({
  itemId: game.itemsByName[name].id,
  itemCount,
  addedComponentCount: components.length,
  removedComponentCount: 0,
  components,
  removeComponents: []
})
