// The raw client's own motion: prismarine-physics on the chunks that the checker decoded.
import loadBlocks from 'prismarine-block'
import { Physics, PlayerState } from 'prismarine-physics'
import { Vec3 } from 'vec3'
import { game, VERSION } from '../strict/game.js'

const Block = loadBlocks(VERSION)

const radians = degrees => degrees * Math.PI / 180

export class Body {
  keys = {
    forward: false, back: false, left: false, right: false, jump: false, sneak: false, sprint: false
  }
  /** In the protocol's degrees: yaw 0 faces +z, and pitch 90 is straight down. */
  yaw = 0
  pitch = 0
  #world
  #physics
  // PlayerState reads these from something shaped like a mineflayer bot.
  #state = new PlayerState({
    version: VERSION,
    entity: { position: new Vec3(0, 0, 0), velocity: new Vec3(0, 0, 0), effects: {} },
    inventory: { slots: [] },
    jumpTicks: 0
  }, this.keys)

  constructor (view) {
    this.#world = {
      getBlock (point) {
        const block = Block.fromStateId(view.stateAt(point) ?? 0, 0)
        return Object.assign(block, { position: point.floored() })
      }
    }
    this.#physics = Physics(game, this.#world)
  }

  get position () { return this.#state.pos }
  get velocity () { return this.#state.vel }
  get onGround () { return this.#state.onGround }
  get isAgainstWall () { return Boolean(this.#state.isCollidedHorizontally) }

  teleport ({ x, y, z, dx, dy, dz, yaw, pitch, flags }) {
    const { position, velocity } = this
    const apply = (flag, old, value) => flags[flag] ? old + value : value
    position.set(apply('x', position.x, x), apply('y', position.y, y), apply('z', position.z, z))
    velocity.set(
      apply('dx', velocity.x, dx), apply('dy', velocity.y, dy), apply('dz', velocity.z, dz))
    this.yaw = apply('yaw', this.yaw, yaw)
    this.pitch = apply('pitch', this.pitch, pitch)
    this.#state.onGround = false
  }

  face ({ x, z }) {
    this.yaw = Math.atan2(this.position.x - x, z - this.position.z) * 180 / Math.PI
  }

  step () {
    this.#state.yaw = Math.PI - radians(this.yaw)
    this.#state.pitch = -radians(this.pitch)
    this.#physics.simulatePlayer(this.#state, this.#world)
  }
}
