// Tags: those that registry entries name, without which the join fails, and those that the
// client predicts with, without which it quietly disagrees with the server.
import { bare, game } from '../game.js'
import { must } from '../must.js'

const REGISTRY_OF_FIELD = {
  blocks: 'block',
  dialogs: 'dialog',
  exclusive_set: 'enchantment',
  immune_blocks: 'block',
  items: 'item',
  primary_items: 'item',
  supported_items: 'item',
  timelines: 'timeline',
  type: 'entity_type'
}

const TOOL_MATERIALS = ['wooden', 'stone', 'copper', 'iron', 'gold', 'diamond', 'netherite']
const blockIds = (...names) => names.map(name => game.blocksByName[name].id)

/** Each tag with some ids that it has to hold, which also shows that they are not state ids. */
const PREDICTION_TAGS = {
  fluid: { water: [1, 2], lava: [3, 4] },
  item: { arrows: [game.itemsByName.arrow.id] },
  block: {
    'mineable/pickaxe': blockIds('stone', 'obsidian'),
    'mineable/axe': blockIds('oak_planks'),
    'mineable/shovel': blockIds('dirt'),
    'mineable/hoe': [],
    climbable: blockIds('ladder'),
    sword_efficient: [],
    wool: [],
    leaves: [],
    fences: [],
    walls: [],
    ...Object.fromEntries(TOOL_MATERIALS.map(tool => [`incorrect_for_${tool}_tool`, []]))
  }
}

/** Yields [field, tag] for each tag in an entry. Colours also start with #, but have no colon. */
function * tagsNamedIn (value, field) {
  if (typeof value === 'string' && /^#.+:/.test(value)) yield [field, bare(value.slice(1))]
  if (typeof value !== 'object') return
  for (const [key, child] of Object.entries(value)) {
    yield * tagsNamedIn(child, Array.isArray(value) ? field : key)
  }
}

function checkNamedTags (view) {
  for (const { key, value } of [...view.registries.values()].flat()) {
    for (const [field, tag] of tagsNamedIn(value)) {
      if (field === 'infiniburn') continue // kept as a name; the client never resolves it
      must('send every tag that a registry entry names',
        view.tags.get(REGISTRY_OF_FIELD[field])?.has(tag), `#${tag} in ${field} of ${key}`)
    }
  }
}

function checkPredictionTags (view) {
  for (const [registry, wanted] of Object.entries(PREDICTION_TAGS)) {
    for (const [tag, members] of Object.entries(wanted)) {
      const sent = view.tags.get(registry)?.get(tag)
      must('send the tags that the client predicts with',
        sent && members.every(id => sent.includes(id)), `${registry} #${tag} = ${sent}`)
    }
  }
}

export function tags (view) {
  return {
    server: {
      tags ({ tags: groups }) {
        for (const { tagType, tags } of groups) {
          const size = view.sizeOf(bare(tagType))
          must('tag only registries that the client has', size > 0, tagType)
          for (const { tagName, entries } of tags) {
            must('keep the ids in a tag within its registry',
              entries.every(id => id >= 0 && id < size), `${tagType} #${tagName}`)
          }
        }
      },
      finish_configuration () {
        checkNamedTags(view)
        checkPredictionTags(view)
      }
    }
  }
}
