// Ways to break framing, decoding and the steps before play, by the requirement that each breaks.
import nbt from 'prismarine-nbt'
import { deflatedFrame, hex } from '../support/bytes.js'

const registry = name => ({ id }) => id === `minecraft:${name}`
const editEntries = (name, change) => tape =>
  tape.edit('registry_data', ({ entries }) => change(entries), registry(name))

const editTags = (registry, change) => tape => tape.edit('tags', ({ tags: groups }) =>
  change(groups.find(({ tagType }) => tagType === `minecraft:${registry}`)))
const dropTag = (registry, name) => editTags(registry, group => {
  group.tags = group.tags.filter(({ tagName }) => tagName !== `minecraft:${name}`)
})
const fillTag = (registry, name, entries) => editTags(registry, ({ tags }) => {
  tags.find(({ tagName }) => tagName === `minecraft:${name}`).entries = entries
})

const packetBytes = digits => tape => tape.addPacketBytes(digits.replaceAll(' ', ''))
const streamBytes = bytes => tape => tape.addStreamBytes(bytes)

export const BROKEN_WIRE = {
  'fit a frame length in three bytes': streamBytes(hex('80 80 80 01')),
  'compress only packets between the threshold and 8 MiB': [
    streamBytes(deflatedFrame(hex('0c'))),
    streamBytes(deflatedFrame(hex('0c'), 2 ** 23 + 1))
  ],
  'send one zlib stream of the stated size': streamBytes(deflatedFrame(Buffer.alloc(5000), 5001)),
  'send all the bytes that a length promises': packetBytes('77 08 0005 6869'),
  'end a VarInt within five bytes': packetBytes('04 80 80 80 80 80 00'),
  'send whole packets of a known layout': [
    packetBytes('ff 01'),
    packetBytes('66 41a00000 14 40a0'),
    packetBytes('0a 04 00')
  ],
  'end a packet where its layout ends': packetBytes('66 41a00000 14 40a00000 00'),
  'write strings as UTF-8 of at most 32,767 characters': packetBytes('16 01 ff 00'),
  'write NBT strings in modified UTF-8': packetBytes('77 08 0004 f09f9880 00'),
  'use only NBT types that hold a value': packetBytes('77 00 00'),

  'send nothing after a disconnect': tape => {
    tape.add('kick_disconnect', { reason: nbt.string('Bye') })
    tape.addCopy('update_time')
  },
  'wait for the client to enter each state': [
    tape => tape.dropReply('login_acknowledged'),
    tape => tape.dropReply('finish_configuration')
  ],
  'open play with the login packet, once': [
    tape => tape.moveBefore('abilities', 'login'),
    tape => tape.repeat('login')
  ],
  'send its brand as one string': tape =>
    tape.edit('custom_payload', brand => { brand.data = Buffer.from('Fray') }),
  'enable the vanilla feature set': tape =>
    tape.edit('feature_flags', ({ features }) => features.pop()),
  'offer the core pack of this version': tape =>
    tape.edit('select_known_packs', ({ packs }) => { packs[0].version = '1.21.10' }),
  'wait for the known packs before sending registries': tape =>
    tape.dropReply('select_known_packs'),
  'send registries before tags': tape => {
    tape.edit('tags', packet => { packet.tags = [] })
    tape.moveBefore('tags', 'registry_data')
  },
  'send brand, features, known packs and tags in configuration': tape =>
    tape.drop('custom_payload'),
  'send a keep-alive at least every 30 seconds': tape =>
    tape.add('keep_alive', { keepAliveId: 1n }, { delayMs: 31_000 }),
  'give a new keep-alive a new id': tape => {
    tape.add('keep_alive', { keepAliveId: 1n })
    tape.add('keep_alive', { keepAliveId: 1n })
  },

  'send only registries that the client syncs': tape =>
    tape.edit('registry_data', packet => { packet.id = 'minecraft:biome' }),
  'send each registry once': tape => tape.repeat('registry_data'),
  'name each registry entry once': editEntries('damage_type', entries => entries.push(entries[0])),
  'name registry entries with valid identifiers':
    editEntries('cat_variant', ([cat]) => { cat.key = 'minecraft:Tabby' }),
  'send the NBT of every registry entry': editEntries('cat_variant', ([cat]) => delete cat.value),
  'give a registry entry the fields of its kind':
    editEntries('damage_type', ([type]) => delete type.value.value.scaling),
  'give a dimension a whole number of sections':
    editEntries('dimension_type', ([type]) => { type.value.value.min_y.value = -60 }),
  'fill the registries that may not be empty': tape =>
    tape.drop('registry_data', registry('zombie_nautilus_variant')),
  'send the plains biome and all 50 damage types': [
    editEntries('damage_type', entries => { entries[0].key = 'fray:other' }),
    editEntries('worldgen/biome', entries => {
      entries.find(({ key }) => key === 'minecraft:plains').key = 'fray:other'
    })
  ],

  'tag only registries that the client has':
    editTags('fluid', group => { group.tagType = 'minecraft:fluids' }),
  'keep the ids in a tag within its registry': fillTag('fluid', 'lava', [3, 4, 5]),
  'send every tag that a registry entry names': [
    dropTag('item', 'enchantable/armor'),
    dropTag('enchantment', 'exclusive_set/armor')
  ],
  'send the tags that the client predicts with': [
    dropTag('block', 'climbable'),
    fillTag('fluid', 'water', [3, 4])
  ]
}
