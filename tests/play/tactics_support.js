// What the tactics tests share: a small battle, and content under which any battle is won at once.
import { folderWith, scenarioFile } from '../cli/run.js'

// On open ground, the hero is at 1,2 with a sword that does 4, and never dodges by its armour.
export function battleFile(t, { hero = {}, others, ...rest } = {}) {
  return scenarioFile(t, {
    rules: 'tactics',
    arena: 'yard',
    content: {
      arenas: { yard: { width: 8, height: 6 } },
      rules: { 'min-dodge-percent': 0, 'max-dodge-percent': 0 }
    },
    fighters: [
      { name: 'hero', at: [1, 2], hand: 'stone_sword', ...hero },
      ...(others ?? [{ name: 'dummy', kind: 'dummy', at: [5, 2], health: 16 }])
    ],
    ...rest
  })
}

// Flags for a campaign whose hero starts with a "doom", and whose camps are rich and have a trader.
export function easyCampaign(t, { kit = [], downs, ...content } = {}) {
  const tactics = {
    items: {
      doom: {
        class: 'utility',
        reusable: true,
        abilities: { wound: { amount: 9999, area: 'board' } }
      }
    },
    campaign: {
      'starting-kit': ['doom', 'iron_sword', { item: 'bread', count: 3 }, ...kit],
      'trader-percent': 100,
      biomes: { downs: { emeralds: 100, ground: [], ...downs } }
    },
    ...content
  }
  return ['--content', folderWith(t, { 'easy.yml': JSON.stringify({ tactics }) })]
}
