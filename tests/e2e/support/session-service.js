// A stand-in for Mojang's session service, on loopback. A client says that it is joining the server
// whose digest it has worked out, and the server asks who has said so of its own digest.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { HOST } from './connection.js'

export class SessionService {
  /** Set it to answer the server's question in some other way. */
  misbehave = null
  questions = 0
  #accounts
  #joins = new Map()
  #server = createServer((request, response) => this.#answer(request, response))

  constructor (accounts) {
    this.#accounts = accounts
  }

  async start (test) {
    await once(this.#server.listen(0, HOST), 'listening')
    test.after(() => this.#server.close().closeAllConnections())
    this.url = `http://${HOST}:${this.#server.address().port}`
    return this
  }

  async #answer (request, response) {
    const { pathname, searchParams } = new URL(request.url, this.url)
    if (pathname === '/session/minecraft/join') {
      const { selectedProfile, serverId } = await json(request)
      this.#joins.set(serverId, this.#accounts.find(({ id }) => id === selectedProfile))
      return response.writeHead(204).end()
    }
    if (pathname !== '/session/minecraft/hasJoined') return response.writeHead(404).end()
    this.questions++
    if (this.misbehave) return this.misbehave(response)
    const account = this.#joins.get(searchParams.get('serverId'))
    const hasJoined = account?.name.toLowerCase() === searchParams.get('username').toLowerCase()
    return hasJoined ? response.end(JSON.stringify(account)) : response.writeHead(204).end()
  }

  /** mineflayer's options for a launcher that is signed in to an account, under any name. */
  signedInAs ({ id }) {
    const auth = (client, options) => {
      client.username = options.username
      client.session = { selectedProfile: { id } }
      Object.assign(options, { haveCredentials: true, accessToken: 'token' })
      options.connect(client)
    }
    return { login: { auth, sessionServer: this.url } }
  }
}
