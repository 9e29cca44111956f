import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { test } from 'node:test'
import { folderWith, root } from '../cli/run.js'

function check (t, path, header) {
  const files = { 'include/fray/z.h': '', 'src/core/z.h': '', [path]: `\n#include ${header}\n` }
  const args = [join(root, 'tools/check_includes.js'), folderWith(t, files)]
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
  return { status, stderr }
}

for (const [path, header] of [
  ['src/pvp/a.c', '"bots/b.h"'],
  ['src/mmo/a.c', '"realtime/b.h"'],
  ['src/content/a.c', '<yaml.h>'],
  ['src/wire/generated/a.c', '"nbt/b.h"'],
  ['src/server/a.c', '<uv.h>']
]) {
  test(`${path} may include ${header}`, t => {
    assert.deepEqual(check(t, path, header), { status: 0, stderr: '' })
  })
}

for (const [path, header, fault] of [
  ['src/core/a.c', '"content/b.h"', 'core/ may not include content/'],
  ['src/lab/a.c', '<server/b.h>', 'lab/ may not include server/'],
  ['src/mmo/a.c', '"bots/b.h"', 'mmo/ may not include bots/'],
  ['src/duel/a.c', '"tactics/b.h"', 'duel/ may not include tactics/'],
  ['src/wire/a.c', '"realtime/b.h"', 'wire/ may not include realtime/'],
  ['include/fray/a.h', '"core/b.h"', 'fray/ may not include core/'],
  ['src/api/a.c', '<pthread.h>', 'libfray may not include <pthread.h>'],
  ['src/bots/a.c', '<sys/socket.h>', 'libfray may not include <sys/socket.h>'],
  ['src/core/a.c', '"core/../cli/b.h"', 'write "core/../cli/b.h" as "folder/file.h"'],
  ['src/cli/a.c', '"b.h"', 'write "b.h" as "folder/file.h"']
]) {
  test(`${path} may not include ${header}`, t => {
    assert.deepEqual(check(t, path, header), { status: 1, stderr: `${path}:2: ${fault}\n` })
  })
}

test('a new folder must be given a place in the order', t => {
  const { status, stderr } = check(t, 'src/novel/a.c', '<stdio.h>')
  assert.equal(status, 1)
  assert.match(stderr, /^src\/novel\/a\.c: its folder has no place/)
})
