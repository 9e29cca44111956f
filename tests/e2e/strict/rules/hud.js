// Titles, bars, the sidebar and the game mode. The client throws on a change to what it lacks.
import { BAR, OBJECTIVE } from '../hud.js'
import { must } from '../must.js'

const BAR_COLOURS = 7
const BAR_STYLES = 5
const GAME_MODES = [0, 1, 2, 3]
const SPECTATOR = 3
const ABILITY_BITS = 4

function checkProgress (progress = 0) {
  must('fill a bar from 0 to 1', progress >= 0 && progress <= 1, progress)
}

export function hud (view) {
  function checkObjective (name) {
    must('add an objective before using it', view.objectives.has(name), name)
  }

  return {
    server: {
      experience: ({ experienceBar }) => checkProgress(experienceBar),
      set_title_time (times) {
        must('time a title in ticks from 0', Object.values(times).every(ticks => ticks >= 0))
      },
      boss_bar ({ entityUUID, action, health, color = 0, dividers = 0 }) {
        must('add a boss bar before changing it',
          action === BAR.add || view.bossBars.has(entityUUID), entityUUID)
        must('give a boss bar a colour and a style that exist',
          color < BAR_COLOURS && dividers < BAR_STYLES)
        checkProgress(health)
      },
      scoreboard_objective ({ name, action }) {
        if (action !== OBJECTIVE.add) checkObjective(name)
        else must('add each objective once', !view.objectives.has(name), name)
      },
      scoreboard_display_objective: ({ name }) => checkObjective(name),
      scoreboard_score: ({ scoreName }) => checkObjective(scoreName),
      reset_score: ({ objective_name: name }) => checkObjective(name),
      game_state_change ({ reason, gameMode }) {
        if (reason !== 'change_game_mode') return
        must('use game modes that exist', GAME_MODES.includes(gameMode), gameMode)
        must('list a spectator as one, or walls stop them', (gameMode === SPECTATOR) ===
          (view.players.get(view.self.uuid)?.gameMode === SPECTATOR))
      },
      abilities ({ flags, flyingSpeed }) {
        must('use only the abilities that exist',
          flags >= 0 && flags < 2 ** ABILITY_BITS && flyingSpeed >= 0, flags)
      }
    }
  }
}
