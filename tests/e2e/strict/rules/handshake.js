// The order of status, login and configuration, and where the server has to wait for the client.
import { isDeepStrictEqual } from 'node:util'
import { Cursor } from '../cursor.js'
import { CORE_PACK } from '../game.js'
import { must } from '../must.js'
import { parseJson } from './text.js'

const FAREWELLS = ['disconnect', 'kick_disconnect']

function checkStatus ({ response }) {
  const { version, players } = parseJson(response) ?? {}
  must('give its version and player counts in the status',
    typeof version?.name === 'string' &&
    [version.protocol, players?.max, players?.online].every(Number.isInteger), response)
}

function checkBrand (data) {
  const cursor = new Cursor(data)
  must('send its brand as one string', cursor.varInt() === cursor.remaining)
}

export function handshake () {
  const sent = new Set()
  const heard = new Set()
  const awaited = {
    login: 'login_start', configuration: 'login_acknowledged', play: 'finish_configuration'
  }
  let hasLeft = false

  return {
    client: {
      any ({ name }) { heard.add(name) },
      configuration_acknowledged () { heard.add(awaited.configuration) }
    },
    server: {
      any ({ state, name }) {
        must('send nothing after a disconnect', !hasLeft, name)
        hasLeft = FAREWELLS.includes(name)
        if (hasLeft || state === 'status') return
        must('wait for the client to enter each state', heard.has(awaited[state]),
          `${state} ${name}`)
        must('open play with the login packet, once',
          state !== 'play' || (name === 'login') !== sent.has('login'), name)
        sent.add(name)
      },
      server_info: checkStatus,
      custom_payload ({ channel, data }) {
        if (channel !== 'minecraft:brand') return
        checkBrand(data)
        sent.add('brand')
      },
      feature_flags ({ features }) {
        must('enable the vanilla feature set', features.includes('minecraft:vanilla'), features)
      },
      select_known_packs ({ packs }) {
        must('offer the core pack of this version',
          packs.some(pack => isDeepStrictEqual(pack, CORE_PACK)), JSON.stringify(packs))
      },
      registry_data () {
        must('wait for the known packs before sending registries', heard.has('select_known_packs'))
        must('send registries before tags', !sent.has('tags'))
      },
      finish_configuration () {
        const missing = ['brand', 'feature_flags', 'select_known_packs', 'tags']
          .filter(name => !sent.has(name))
        must('send brand, features, known packs and tags in configuration',
          missing.length === 0, `no ${missing}`)
      }
    }
  }
}
