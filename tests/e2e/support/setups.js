// Arenas and overrides that make a fight short, or its outcome certain.

const fill = (block, at, to = at) => ({ at, to, block })

const ARENAS = {
  // One block wide, so that the bot can only come from the front.
  corridor: {
    ground: 'air',
    spawns: [[0.5, 0, 0.5], [0.5, 0, 12.5]],
    blocks: [fill('stone', [-1, -1, -9], [1, 3, 16]), fill('air', [0, 0, -8], [0, 3, 15])]
  },
  // Soft ground, deep enough for craters.
  field: {
    ground: 'air',
    spawns: [[0.5, 0, -3.5], [0.5, 0, 4.5]],
    blocks: [
      fill('bedrock', [-15, -5, -15], [15, 8, 15]),
      fill('dirt', [-14, -4, -14], [14, -1, 14]),
      fill('air', [-14, 0, -14], [14, 8, 14])
    ]
  },
  // One block, near the bottom of the world.
  ledge: {
    ground: 'air',
    spawns: [[0.5, -60, 0.5], [8.5, -60, 0.5]],
    blocks: [fill('stone', [0, -61, 0]), fill('stone', [8, -61, 0])]
  },
  // The player starts at the lip of a shaft, ten blocks deep, with the bot at the bottom.
  well: {
    ground: 'air',
    spawns: [[0.5, 10, 0.5], [0.5, 0, 1.5]],
    blocks: [
      fill('bedrock', [-1, -1, -1], [1, 12, 2]),
      fill('air', [0, 10, 0], [0, 12, 0]),
      fill('air', [0, 0, 1], [0, 12, 1])
    ]
  },
  // The player starts ten blocks above the floor.
  tower: {
    ground: 'air',
    spawns: [[0.5, 10, 0.5], [8.5, 0, 8.5]],
    blocks: [fill('stone', [-12, -1, -12], [12, -1, 12]), fill('stone', [0, 0, 0], [0, 9, 0])]
  }
}

/** Players land in the arena with their kit, and rounds start at once and never run out. */
const STRAIGHT_IN = { lobby: false, 'countdown-seconds': 0, 'first-to': 0 }

/** Options for startServer, from an arena's name and overrides of the `pvp` content. */
export function setup (arena, overrides = {}) {
  return {
    config: { server: { arena }, rounds: STRAIGHT_IN },
    content: { 'test.yml': { pvp: { arenas: ARENAS, ...overrides } } }
  }
}

export function inMode (mode, arena, overrides) {
  const { config, content } = setup(arena, overrides)
  return { config: { ...config, bot: { mode } }, content }
}

export const swordDamage = damage => ({ items: { diamond_sword: { damage } } })
export const shieldChance = chance => ({ advanced: { defense: { 'shield-chance': chance } } })

export const carrying = item => ({ modes: { sword: { kit: { hand: { item } } } } })

/** No armour and no regeneration, so that health shows only what the items did. */
export const onlyCarrying = (inventory, hand = 'air') => ({
  modes: {
    sword: {
      'house-rules': { 'no-regeneration': true },
      kit: { hand, offhand: 'air', armor: [], inventory }
    }
  }
})

/** Its first swing lands, fully charged and never critical. */
export const FLAWLESS_BOT = {
  modes: { sword: { 'crit-chance': 0 } },
  advanced: { attack: { 'aim-error-degrees': 0, 'range-error-blocks': 0, 'fumble-chance': 0 } }
}

/** The bot never puts its sword away, so only a player can use this. */
export const DEADLY_FISTS = { items: { air: { damage: 1000 } } }
