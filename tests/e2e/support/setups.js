// Arenas and overrides that make a fight short, or its outcome certain.

const fill = (block, at, to = at) => ({ at, to, block })

const ARENAS = {
  // One block wide, so that the bot can only come from the front.
  corridor: {
    ground: 'air',
    spawns: [[0.5, 0, 0.5], [0.5, 0, 12.5]],
    blocks: [fill('stone', [-1, -1, -9], [1, 3, 16]), fill('air', [0, 0, -8], [0, 3, 15])]
  },
  // One block, near the bottom of the world.
  ledge: {
    ground: 'air',
    spawns: [[0.5, -60, 0.5], [8.5, -60, 0.5]],
    blocks: [fill('stone', [0, -61, 0]), fill('stone', [8, -61, 0])]
  },
  // The player starts ten blocks above the floor.
  tower: {
    ground: 'air',
    spawns: [[0.5, 10, 0.5], [8.5, 0, 8.5]],
    blocks: [fill('stone', [-12, -1, -12], [12, -1, 12]), fill('stone', [0, 0, 0], [0, 9, 0])]
  }
}

/** Options for startServer, from an arena's name and overrides of the `pvp` content. */
export function setup (arena, overrides = {}) {
  return {
    config: { server: { arena } },
    content: { 'test.yml': { pvp: { arenas: ARENAS, ...overrides } } }
  }
}

export const swordDamage = damage => ({ items: { diamond_sword: { damage } } })
export const shieldChance = chance => ({ advanced: { defense: { 'shield-chance': chance } } })

export const carrying = item => ({ modes: { sword: { kit: { hand: { item } } } } })

/** Its first swing lands, fully charged and never critical. */
export const FLAWLESS_BOT = {
  modes: { sword: { 'crit-chance': 0 } },
  advanced: { attack: { 'aim-error-degrees': 0, 'range-error-blocks': 0, 'fumble-chance': 0 } }
}

/** The bot never puts its sword away, so only a player can use this. */
export const DEADLY_FISTS = { items: { air: { damage: 1000 } } }
