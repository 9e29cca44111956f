// The client shows its guess at a dig or a placement until the ack, then falls back on the last
// block that the server sent. So the truth comes first, and every sequence number is answered.
import { must } from '../must.js'
import { blockKey, changedBlocks } from '../view.js'

const FACES = [[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1], [-1, 0, 0], [1, 0, 0]]

function beside ({ x, y, z }, face) {
  const [dx, dy, dz] = FACES[face] ?? [0, 0, 0]
  return { x: x + dx, y: y + dy, z: z + dz }
}

export function blockAcks () {
  let guesses = []
  let highest = 0

  function guess (sequence, at) {
    // Zero marks an action with nothing to predict, such as dropping an item.
    if (sequence === 0) return
    highest = Math.max(highest, sequence)
    guesses.push({ sequence, untold: at && blockKey(at) })
  }

  return {
    client: {
      block_dig: ({ sequence, location }) => guess(sequence, location),
      block_place: ({ sequence, location, direction }) =>
        guess(sequence, beside(location, direction)),
      use_item: ({ sequence }) => guess(sequence)
    },
    server: {
      any (packet) {
        const told = changedBlocks(packet).map(({ at }) => blockKey(at))
        for (const each of guesses) if (told.includes(each.untold)) each.untold = undefined
      },
      acknowledge_player_digging ({ sequenceId }) {
        must('acknowledge only sequence numbers that the client sent',
          sequenceId >= 0 && sequenceId <= highest, sequenceId)
        const early = guesses.find(({ sequence, untold }) => sequence <= sequenceId && untold)
        must('send the true block before its ack', !early, `nothing for ${early?.untold}`)
        guesses = guesses.filter(({ sequence }) => sequence > sequenceId)
      }
    },
    settled () {
      must('acknowledge every sequence number', guesses.length === 0,
        `none for ${guesses[0]?.sequence}`)
    }
  }
}
