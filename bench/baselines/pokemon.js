// The turn-based baseline: the turns and battles of gen1randombattle that @pkmn/sim plays in a CPU
// second. It is driven as directly as it allows: no streams, teams made beforehand, and a random
// usable move each turn.
import { TeamGenerators } from '@pkmn/randoms'
import { Battle, PRNG, toID } from '@pkmn/sim'

const FORMAT = 'gen1randombattle'
const WARM_UP_BATTLES = 200
const TIMED_BATTLES = 200

const dice = new PRNG('1,2,3,4')
const generator = TeamGenerators.getTeamGenerator(FORMAT, dice)

/** @param {import('@pkmn/sim').Side} side */
function choose (side) {
  const request = side.activeRequest
  if (!request || request.wait) return ''
  if (!('active' in request)) return 'default'
  const usable = request.active[0].moves.flatMap((move, index) => move.disabled ? [] : [index + 1])
  return usable.length > 0 ? `move ${dice.sample(usable)}` : 'default'
}

/** @param {number} count */
function ratesOver (count) {
  const teams = Array.from({ length: 2 * count }, () => generator.getTeam())
  const start = process.cpuUsage()
  let turns = 0
  for (let index = 0; index < count; index++) {
    const battle = new Battle({
      formatid: toID(FORMAT),
      seed: `${index},1,2,3`,
      p1: { team: teams[2 * index] },
      p2: { team: teams[2 * index + 1] }
    })
    while (!battle.ended) battle.makeChoices(...battle.sides.map(choose))
    turns += battle.turn
  }
  const { user, system } = process.cpuUsage(start)
  const seconds = (user + system) / 1e6
  return { turns: turns / seconds, battles: count / seconds }
}

ratesOver(WARM_UP_BATTLES)
console.log(JSON.stringify(ratesOver(TIMED_BATTLES)))
