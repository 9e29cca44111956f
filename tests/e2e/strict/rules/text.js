// Text components. One that the client cannot decode disconnects it.
import { must } from '../must.js'

const CONTENTS = ['text', 'translate', 'keybind', 'selector']
const FLAGS = ['bold', 'italic', 'underlined', 'strikethrough', 'obfuscated']
const OTHER_FIELDS = [
  'type', 'with', 'fallback', 'extra', 'color', 'shadow_color', 'font', 'insertion',
  'click_event', 'hover_event'
]
const COLOURS = [
  'black', 'dark_blue', 'dark_green', 'dark_aqua', 'dark_red', 'dark_purple', 'gold', 'gray',
  'dark_gray', 'blue', 'green', 'aqua', 'red', 'light_purple', 'yellow', 'white'
]
const EVENT_ARGUMENTS = {
  open_url: 'url',
  run_command: 'command',
  suggest_command: 'command',
  change_page: 'page',
  copy_to_clipboard: 'value',
  show_text: 'value',
  show_item: 'id',
  show_entity: 'id'
}

export function parseJson (json) {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

function checkStyle (component) {
  const { color = 'white', click_event: click, hover_event: hover } = component
  must('use colours that exist', COLOURS.includes(color) || /^#[0-9a-f]{6}$/i.test(color), color)
  must('give style flags as booleans',
    FLAGS.every(flag => [undefined, true, false, 0, 1].includes(component[flag])))
  for (const event of [click, hover].filter(Boolean)) {
    must('give a click or hover event its argument', EVENT_ARGUMENTS[event.action] in event,
      JSON.stringify(event))
  }
  if (hover?.action === 'show_text') checkText(hover.value)
}

function checkList (components) {
  must('leave out a list of components that would be empty',
    Array.isArray(components) && components.length > 0)
  components.forEach(checkText)
}

export function checkText (component) {
  if (typeof component === 'string') return
  if (Array.isArray(component)) return checkList(component)

  must('give each text component its content',
    CONTENTS.some(field => typeof component?.[field] === 'string'))
  // The client skips these in silence, as it does the older spelling clickEvent.
  const unknown = Object.keys(component)
    .filter(field => ![...CONTENTS, ...FLAGS, ...OTHER_FIELDS].includes(field))
  must('use only text fields that the client reads', unknown.length === 0, unknown)
  checkStyle(component)
  if (component.extra !== undefined) checkList(component.extra)
  component.with?.filter(argument => typeof argument === 'object').forEach(checkText)
}

/** The words of a component, with a translation shown as its key and arguments. */
export function plainText (component) {
  if (typeof component !== 'object') return String(component)
  if (Array.isArray(component)) return component.map(plainText).join('')
  const { text, translate, with: values = [] } = component
  const content = text ?? [translate, ...values].map(plainText).join(' ')
  return content + plainText(component.extra ?? [])
}

const fields = (...names) => data =>
  names.map(name => data[name]).filter(value => value !== undefined).forEach(checkText)

export function text () {
  return {
    server: {
      // Before configuration, text is JSON.
      server_info: ({ response }) => checkText(parseJson(response).description ?? ''),
      disconnect: ({ reason }, { state }) =>
        checkText(state === 'login' ? parseJson(reason) : reason),
      action_bar: fields('text'),
      boss_bar: fields('title'),
      death_combat_event: fields('message'),
      kick_disconnect: fields('reason'),
      open_window: fields('windowTitle'),
      player_info: ({ data }) => data.forEach(fields('displayName')),
      playerlist_header: fields('header', 'footer'),
      profileless_chat: fields('message', 'name', 'target'),
      scoreboard_objective: fields('displayText'),
      scoreboard_score: fields('display_name'),
      server_data: fields('motd'),
      set_title_subtitle: fields('text'),
      set_title_text: fields('text'),
      system_chat: fields('content'),
      tab_complete: ({ matches }) => matches.forEach(fields('tooltip')),
      teams: fields('name', 'prefix', 'suffix')
    }
  }
}
