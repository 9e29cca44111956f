// `make install-trials`: the ways of getting Fray that take whole builds, and so are not in
// `make test`. A clone has what is committed, so commit first.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { folderWith, outputOf, root } from '../cli/run.js'
import {
  built, run, tryExamplesByCmake, tryExamplesByFindPackage, tryExamplesByPkgConfig, tryProgram
} from './support.js'

const url = pathToFileURL(root).href

function tryInstallation (t, prefix) {
  tryProgram(t, prefix)
  tryExamplesByPkgConfig(t, prefix)
  tryExamplesByFindPackage(t, prefix)
}

test('the Debian package names what it links, leaves Open MPI out, and works', t => {
  const version = outputOf(['--version']).match(/[\d.]+/)[0]
  const deb = built(readdirSync(built('.')).find(name => name.startsWith(`fray_${version}_`)))
  const depends = run('dpkg-deb', ['--field', deb, 'Depends'])
  for (const library of 'c6 yaml jansson uv1 ssl curl sqlite3 pq5 ncursesw edit'.split(' ')) {
    assert.ok(depends.includes(`lib${library}`), `${library} in ${depends}`)
  }
  assert.doesNotMatch(depends, /mpi/)
  const folder = folderWith(t, {})
  run('dpkg-deb', ['--extract', deb, folder])
  tryInstallation(t, join(folder, 'usr'))
})

test('a fresh clone builds and installs, and the installation outlives it', t => {
  const cwd = folderWith(t, {})
  run('sh', ['-ec', `
    git clone --quiet "$0" clone
    cmake -G Ninja -S clone -B clone/build
    cmake --build clone/build
    cmake --install clone/build --prefix "$PWD/prefix"
    rm -rf clone`, url], { cwd })
  tryInstallation(t, join(cwd, 'prefix'))
})

test('FetchContent builds the library within another project', t => {
  const commit = run('git', ['rev-parse', 'HEAD'], { cwd: root }).trim()
  const source = folderWith(t, {})
  run('cp', ['-r', `${root}/examples/embedding/.`, source])
  tryExamplesByCmake(t, source, [`-DFRAY_GIT=${url}`, `-DFRAY_TAG=${commit}`])
})
