// Starts the viewer. src/replay/page.c joins this folder's modules into one by dropping each line
// that starts with `import`, so keep an import to one line, and top-level names distinct.
import { boardView } from './board.js'
import { bodiesView } from './bodies.js'
import { byId } from './dom.js'
import { logView, rosterView, showCoach, showHeading } from './panels.js'
import { controlsView, Player } from './player.js'
import { realTimeView } from './realtime.js'
import { readReel } from './reel.js'
import { timelineView } from './timeline.js'

function startViewer () {
  const reel = readReel(byId('replay').textContent ?? '')
  const player = new Player(reel)
  const stageView = reel.realTime ? realTimeView : reel.rules === 'duel' ? bodiesView : boardView
  showHeading(reel)
  showCoach(reel)
  player.painters = [
    stageView(byId('stage'), reel), controlsView(player), timelineView(player), rosterView(reel),
    logView(player)
  ]
  player.paint()
  addEventListener('resize', () => player.paint())
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => player.paint())
}

startViewer()
