// The rules of docs/development/architecture.md about folders and includes, which no compiler checks.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const read = (path) => readFileSync(path, 'utf8');
const filesIn = (folder) => readdirSync(folder, { withFileTypes: true })
  .flatMap((entry) => entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`]);
const sources = ['core', 'models', 'ui', 'app'].flatMap(filesIn).filter((path) => /\.(h|cpp)$/.test(path));
const includes = sources.flatMap((file) => [...read(file).matchAll(/^#include "(.+\.h)"/gm)].map(([, header]) => [file, header]));
const offenders = (isWrong) => includes.filter(([file, header]) => isWrong(file, header)).map((pair) => pair.join(' includes '));

test('no folder of core or models has more than 28 files', () => {
  const folders = sources.filter((path) => /^(core|models)/.test(path)).map(dirname);
  assert.ok(folders.length > 0);
  assert.deepEqual([...new Set(folders)].filter((folder) => folders.filter((each) => each === folder).length > 28), []);
});

test('includes follow the order of the layers', () => {
  const layers = [...read('core/CMakeLists.txt').matchAll(/add_subdirectory\((\w+)\)/g)].map(([, name]) => `core/${name}/`);
  layers.push('models/', 'ui/', 'app/');
  const layerOf = (path) => layers.findIndex((layer) => path.startsWith(layer));
  assert.deepEqual(offenders((file, header) => layerOf(header) > layerOf(file)), []);
});

test('no folders include each other in a cycle', () => {
  const uses = new Map(sources.map((file) => [dirname(file), new Set()]));
  for (const [file, header] of includes) {
    if (dirname(file) !== dirname(header)) uses.get(dirname(file)).add(dirname(header));
  }
  const done = new Set();
  const visit = (folder, path) => {
    assert.ok(!path.includes(folder), [...path, folder].join(' → '));
    if (!done.has(folder)) uses.get(folder).forEach((next) => visit(next, [...path, folder]));
    done.add(folder);
  };
  for (const folder of uses.keys()) visit(folder, []);
});

test('the window and the gateway know the engine only as a Host', () => {
  assert.deepEqual(offenders((file, header) => /^(models|ui|core\/gateway)\//.test(file) && /^core\/(engine|host|auth|config\/store)\//.test(header)), []);
  assert.deepEqual(offenders((file, header) => /^(models|ui)\//.test(file) && /^core\/(platform|net|mcp|gateway)\//.test(header)), []);
});

test('only core/platform assumes POSIX, and starts programs', () => {
  const posix = /<(unistd|fcntl|termios|signal)\.h>|<sys\/|<csignal>|"\/(bin|proc|dev|tmp)\b|xdg-open|"XDG_(?!CONFIG_HOME)|setlocale|setPermissions|QSocketNotifier|setChildProcessModifier|startDetached|new QProcess|\bQProcess \w+;/;
  assert.deepEqual(sources.filter((file) => !/^core\/platform\/(posix|windows)\//.test(file) && posix.test(read(file))), []);
});

test('only core/platform uses Win32, and no macro asks for the system', () => {
  const win32 = /windows\.h>|platform\/windows\/|setCreateProcessArgumentsModifier|setNativeArguments/;
  assert.deepEqual(sources.filter((file) => !file.startsWith('core/platform/windows/') && win32.test(read(file))), []);
  assert.deepEqual(sources.filter((file) => /^#\s*(el)?if.*(Q_OS_|WIN32|MINGW|linux|unix)/m.test(read(file))), []);
});

test('each folder of tests has its folder in the source', () => {
  const folders = ['tests/app', 'tests/core', 'tests/models', 'tests/ui'].flatMap(filesIn).map(dirname);
  assert.deepEqual(folders.filter((folder) => !existsSync(folder.replace('tests/', ''))), []);
});
