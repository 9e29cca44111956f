// What Velocity answers when a server asks who is behind a connection: version 1 of its modern
// forwarding, behind an HMAC-SHA256.
import assert from 'node:assert/strict'
import { createHmac } from 'node:crypto'
import { hex, sized, varInt } from './bytes.js'

const text = words => sized(Buffer.from(words))

/** A raw client's options for arriving through a proxy that has `secret`. */
export function throughProxy (secret, { id, name, properties = [] }, address = '192.0.2.7') {
  const fields = Buffer.concat([
    varInt(1), text(address), hex(id), text(name), varInt(properties.length),
    ...properties.flatMap(({ name, value, signature }) =>
      [text(name), text(value), hex('01'), text(signature)])
  ])
  return {
    forward ({ channel }) {
      assert.equal(channel, 'velocity:player_info')
      return Buffer.concat([createHmac('sha256', secret).update(fields).digest(), fields])
    }
  }
}
