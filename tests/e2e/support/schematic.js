import { gzipSync } from 'node:zlib'
import nbt from 'prismarine-nbt'

/** A .schem of a floor of one block, written by another library's NBT. */
export function floorOf (block, width, moreTags = {}) {
  return gzipSync(nbt.writeUncompressed(nbt.comp({
    ...moreTags,
    Version: nbt.int(2),
    DataVersion: nbt.int(2586),
    Width: nbt.short(width),
    Height: nbt.short(1),
    Length: nbt.short(width),
    Palette: nbt.comp({ [block]: nbt.int(0) }),
    BlockData: nbt.byteArray(new Array(width * width).fill(0))
  }, 'Schematic')))
}
