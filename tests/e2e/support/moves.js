// Things that a raw client does over many ticks.
import { soundName } from '../strict/game.js'
import { distanceAcross } from './player.js'

const REACH_BLOCKS = 3
// A sword charges in 13. The rest allows for a server that is running behind.
const TICKS_BETWEEN_SWINGS = 16

const isGrounded = body => body.onGround
export const isFalling = body => !body.onGround && body.velocity.y < -0.2

/** Walks at the bot, and swings when charged. By default that is on the ground, for no crits. */
export function chaseBot (player, isReady = isGrounded) {
  let nextSwingTick = player.ticks + TICKS_BETWEEN_SWINGS
  player.onTick = () => {
    const { body, bot } = player
    body.keys.forward = Boolean(bot)
    if (!bot) return
    body.face(bot.position)
    const isInReach = distanceAcross(body.position, bot.position) <= REACH_BLOCKS
    if (!isInReach || !isReady(body) || player.ticks < nextSwingTick) return
    player.attack(bot)
    nextSwingTick = player.ticks + TICKS_BETWEEN_SWINGS
  }
}

export function standStill (player) {
  player.onTick = () => {}
  player.body.keys.forward = false
}

export function hear (player, sound) {
  const heard = () => ['sound_effect', 'entity_sound_effect']
    .flatMap(name => player.inbox.all(name))
    .map(({ sound }) => sound.data?.soundName ?? soundName(sound.soundId))
  return player.until(`the sound ${sound}`, () => heard().some(name => sound.test(name)))
}
