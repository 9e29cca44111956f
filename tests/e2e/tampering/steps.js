// Steps from which a way to break a tape is put together.
import { game } from '../strict/game.js'
import { BOT_NAME } from '../support/player.js'

export const THING = { entityId: 9000, objectUUID: '00000000-0000-4000-8000-000000000002' }

export const spawn = (kind, objectData = 0) => tape => tape.addCopy('spawn_entity', entity =>
  Object.assign(entity, THING, { type: game.entitiesByName[kind].id, objectData }))
export const inTurn = (...steps) => tape => steps.forEach(step => step(tape))
export const add = (name, data, options) => tape => tape.add(name, data, options)
export const aboutSelf = (name, data) => tape =>
  tape.add(name, { entityId: tape.view.self.id, ...data })
export const aboutBot = (name, data) => tape =>
  tape.add(name, { entityId: tape.view.playerNamed(BOT_NAME).id, ...data })
