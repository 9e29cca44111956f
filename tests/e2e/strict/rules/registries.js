// The registries that a client needs before it will enter a world.
import { bare, game } from '../game.js'
import { must } from '../must.js'

const VANILLA = new Map(Object.values(game.loginPacket.dimensionCodec)
  .map(({ id, entries }) => [bare(id), entries]))

const NEVER_EMPTY = [
  'cat_variant', 'chicken_variant', 'cow_variant', 'frog_variant', 'painting_variant',
  'pig_variant', 'wolf_sound_variant', 'wolf_variant', 'zombie_nautilus_variant', 'dimension_type'
]

const REQUIRED_ENTRIES = {
  'worldgen/biome': ['minecraft:plains'],
  damage_type: VANILLA.get('damage_type').map(entry => entry.key)
}

// Every vanilla entry happens to have these, but the client has defaults for them.
const OPTIONAL_FIELDS = ['attributes', 'timelines', 'title', 'tracks']

const IDENTIFIER = /^([a-z0-9_.-]+:)?[a-z0-9_./-]+$/

/** A field that all of vanilla's entries have is taken to be one that the client insists on. */
function requiredFields (registry) {
  const [first, ...others] = VANILLA.get(registry).map(entry => Object.keys(entry.value.value))
  return first.filter(field =>
    !OPTIONAL_FIELDS.includes(field) && others.every(fields => fields.includes(field)))
}

function checkDimension ({ min_y: minY, height, logical_height: logicalHeight }) {
  must('give a dimension a whole number of sections',
    minY % 16 === 0 && height % 16 === 0 && height > 0 && logicalHeight <= height,
    `${height} blocks from ${minY}`)
}

function checkEntries (registry, entries) {
  const fields = requiredFields(registry)
  must('name each registry entry once',
    new Set(entries.map(({ key }) => key)).size === entries.length)
  for (const { key, value } of entries) {
    must('name registry entries with valid identifiers', IDENTIFIER.test(key), key)
    // The game lets a client that knows the core pack go without. Fray sends it to everyone, so
    // that the path which these tests run is the one that real clients get.
    must('send the NBT of every registry entry', value !== undefined, key)
    const missing = fields.filter(field => value[field] === undefined)
    must('give a registry entry the fields of its kind', missing.length === 0,
      `${registry} ${key} without ${missing}`)
    if (registry === 'dimension_type') checkDimension(value)
  }
}

export function registries (view) {
  return {
    server: {
      registry_data ({ id, entries }) {
        must('send only registries that the client syncs', VANILLA.has(bare(id)), id)
        must('send each registry once', !view.registries.has(bare(id)), id)
        checkEntries(bare(id), entries)
      },
      finish_configuration () {
        for (const registry of NEVER_EMPTY) {
          must('fill the registries that may not be empty', view.sizeOf(registry) > 0,
            `no ${registry}`)
        }
        for (const [registry, keys] of Object.entries(REQUIRED_ENTRIES)) {
          const sent = view.registries.get(registry)?.map(({ key }) => bare(key)) ?? []
          const missing = keys.filter(key => !sent.includes(bare(key)))
          must('send the plains biome and all 50 damage types', missing.length === 0,
            `no ${missing}`)
        }
      }
    }
  }
}
