import { blockAcks } from './block-acks.js'
import { chunks } from './chunks.js'
import { commands } from './commands.js'
import { effects } from './effects.js'
import { entities } from './entities.js'
import { handshake } from './handshake.js'
import { happenings } from './happenings.js'
import { hud } from './hud.js'
import { ids } from './ids.js'
import { items } from './items.js'
import { keepAlive } from './keep-alive.js'
import { light } from './light.js'
import { loading } from './loading.js'
import { metadata } from './metadata.js'
import { motion } from './motion.js'
import { players } from './players.js'
import { registries } from './registries.js'
import { tags } from './tags.js'
import { text } from './text.js'
import { windows } from './windows.js'

// A rule may rely on those before it: by `metadata`, the entity is known to exist.
export const RULES = [
  handshake, keepAlive, registries, tags, ids, loading, text, items, players, entities, metadata,
  effects, happenings, motion, chunks, light, blockAcks, commands, windows, hud
]
