// Builds frames by hand, for input that no well-behaved library would write.
import { deflateSync } from 'node:zlib'

export const hex = digits => Buffer.from(digits.replaceAll(' ', ''), 'hex')

export function varInt (value) {
  const rest = value >>> 7
  if (rest === 0) return Buffer.of(value)
  return Buffer.concat([Buffer.of(value & 0x7f | 0x80), varInt(rest)])
}

/** Prefixes the parts with their total length, as frames and strings both are. */
export function sized (...parts) {
  const body = Buffer.concat(parts)
  return Buffer.concat([varInt(body.length), body])
}

/** The two kinds of frame once compression is on. */
export const plainFrame = (...parts) => sized(varInt(0), ...parts)
export const deflatedFrame = (packet, statedSize = packet.length) =>
  sized(varInt(statedSize), deflateSync(packet))
