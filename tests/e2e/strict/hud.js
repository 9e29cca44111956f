// The part of the view that is drawn over the world: titles, bars and the sidebar, as plain words.
import { plainText } from './rules/text.js'

export const BAR = { add: 0, remove: 1, progress: 2, title: 3 }
export const OBJECTIVE = { add: 0, remove: 1, change: 2 }
const SIDEBAR_SLOT = 1

export const emptyHud = () => ({
  title: undefined,
  subtitle: undefined,
  bossBars: new Map(),
  objectives: new Map(),
  sidebarObjective: undefined
})

/** `{ title, lines }`, or null if there is none. */
export function sidebarOf ({ objectives, sidebarObjective }) {
  const objective = objectives.get(sidebarObjective)
  if (!objective) return null
  const scores = [...objective.scores.values()].sort((a, b) => b.value - a.value)
  return { title: objective.title, lines: scores.map(({ words }) => words) }
}

export const HUD_UPDATES = {
  set_title_text (view, { text }) { view.title = plainText(text) },
  set_title_subtitle (view, { text }) { view.subtitle = plainText(text) },
  clear_titles (view) { view.title = view.subtitle = undefined },
  experience (view, { level, experienceBar }) {
    view.experience = { level, progress: experienceBar }
  },

  boss_bar ({ bossBars }, { entityUUID: id, action, title, health }) {
    if (action === BAR.add) bossBars.set(id, {})
    if (title !== undefined) bossBars.get(id).title = plainText(title)
    if (health !== undefined) bossBars.get(id).progress = health
    if (action === BAR.remove) bossBars.delete(id)
  },

  scoreboard_objective ({ objectives }, { name, action, displayText }) {
    if (action === OBJECTIVE.add) objectives.set(name, { scores: new Map() })
    if (action === OBJECTIVE.remove) objectives.delete(name)
    else objectives.get(name).title = plainText(displayText)
  },
  scoreboard_display_objective (view, { position, name }) {
    if (position === SIDEBAR_SLOT) view.sidebarObjective = name
  },
  scoreboard_score ({ objectives }, { itemName, scoreName, value, display_name: shown }) {
    objectives.get(scoreName).scores.set(itemName, { value, words: plainText(shown ?? itemName) })
  },
  reset_score ({ objectives }, { entity_name: holder, objective_name: name }) {
    objectives.get(name).scores.delete(holder)
  }
}
