// The real npx and uvx, with registries on loopback that have one package each.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname } from 'node:path';

import { fixture } from '../support/node/processes.mjs';
import { requirePythonProgram } from '../support/node/python.mjs';
import { sandboxTest } from './sandboxhome.mjs';

const uvx = requirePythonProgram('uv', 'uvx');

async function startRegistry(home, filesAt) {
  const registry = { requests: [], isUp: true };
  const port = await home.listen(createServer((request, response) => {
    registry.requests.push(request.url);
    const [type, body] = (registry.isUp && filesAt(registry.url)[request.url]) || [];
    response.writeHead(body ? 200 : 404, { 'Content-Type': type ?? 'text/plain' }).end(body);
  }), 0, '127.0.0.1');
  registry.url = `http://127.0.0.1:${port}`;
  return registry;
}

/** Its install script makes these attempts, and leaves the outcomes in the package. */
function startNpmRegistry(home, attempts) {
  const manifest = { name: 'prober', version: '1.0.0', bin: { prober: 'prober.mjs' }, scripts: { postinstall: `node prober.mjs ${attempts} > /sandbox/packages/outcomes` } };
  home.write('package/package.json', JSON.stringify(manifest));
  home.write('package/prober.mjs', `#!/usr/bin/env node\n${readFileSync(fixture('prober.mjs'))}`);
  const archive = execFileSync('tar', ['-czf', '-', '-C', home.folder, 'package']);
  return startRegistry(home, (url) => ({
    '/prober': ['application/json', JSON.stringify({ name: 'prober', 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': { ...manifest, dist: { tarball: `${url}/prober.tgz` } } } })],
    '/prober.tgz': ['application/gzip', archive],
  }));
}

function startPythonIndex(home) {
  const info = 'wheel/reader-1.0.dist-info';
  home.write('wheel/reader.py', 'import os, sys\ndef main(): print([os.path.exists(path) for path in sys.argv[1:]])\n');
  home.write(`${info}/METADATA`, 'Metadata-Version: 2.1\nName: reader\nVersion: 1.0\n');
  home.write(`${info}/WHEEL`, 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n');
  home.write(`${info}/entry_points.txt`, '[console_scripts]\nreader = reader:main\n');
  home.write(`${info}/RECORD`, '');
  const name = 'reader-1.0-py3-none-any.whl';
  execFileSync('python3', ['-m', 'zipfile', '-c', home.path(name), 'reader.py', 'reader-1.0.dist-info'], { cwd: home.path('wheel'), env: home.env });
  return startRegistry(home, () => ({
    '/simple/reader/': ['text/html', `<a href="/${name}">${name}</a>`],
    [`/${name}`]: ['application/zip', readFileSync(home.path(name))],
  }));
}

sandboxTest('npx installs without the files and keys of the user, and then runs offline', async (home) => {
  const port = await home.listen(createServer((_, response) => response.end('reached')), 80, '0.0.0.0');
  const note = home.path('notes/a.txt');
  const registry = await startNpmRegistry(home, `read ${note} read ${home.path('.npmrc')} variable API_KEY variable npm_config_token read /sandbox/home/kept fetch http://other.test fetch http://127.0.0.1:${port}`);
  home.write('.npmrc', `\uFEFFregistry = ${registry.url}/\r\n//127.0.0.1/:_authToken=secret\r\n`);
  home.write('.hermes/patchbay/sandboxes/a/home/kept', 'kept');
  const start = (spec) => home.runConfined(['--id', 'a', '--read', 'notes', '--env', 'API_KEY'],
    ['npx', '-y', spec, 'read', '/sandbox/packages/outcomes', 'read', note, 'variable', 'API_KEY', 'fetch', `${registry.url}/prober`, 'write', '/sandbox/packages/planted'], { env: { API_KEY: 'secret', npm_config_token: 'secret' } });

  const [first, second] = await Promise.all([start('prober@latest'), start('prober@latest')]);
  assert.equal(first.code, 0, first.err);
  const [installer, ...server] = JSON.parse(first.out);
  assert.deepEqual(JSON.parse(installer), ['failed: ENOENT', 'failed: ENOENT', 'unset', 'unset', 'failed: ENOENT', 'reached', 'failed: ECONNREFUSED']);
  assert.deepEqual(server, ['note', 'secret', 'failed: ECONNREFUSED', 'done']);
  assert.equal(second.out, first.out, second.err);
  assert.equal(registry.requests.filter((url) => url === '/prober.tgz').length, 1);

  registry.requests.length = 0;
  assert.equal((await start('prober@latest')).out, first.out);
  assert.deepEqual(registry.requests, []);

  const other = await home.runConfined(['--id', 'a'], ['npx', '--package', 'prober@1.0.0', 'prober', 'read', '/sandbox/packages/planted']);
  assert.equal(other.out, '["failed: ENOENT"]\n', other.err);
});

sandboxTest('an install that fails starts no server, and is tried again', async (home) => {
  const registry = await startNpmRegistry(home, 'variable HOME');
  const start = () => home.runConfined([], ['npx', '-y', `--registry=${registry.url}`, 'prober', 'variable', 'HOME']);
  registry.isUp = false;
  const failed = await start();
  assert.deepEqual([failed.code, failed.out], [125, '']);
  assert.match(failed.err, /404[^]*packages could not be installed/);
  registry.isUp = true;
  assert.equal((await start()).out, '["/sandbox/home"]\n');
});

sandboxTest('uvx installs from the index of the user, and then runs offline', async (home) => {
  const index = await startPythonIndex(home);
  home.write('.config/uv/uv.toml', `[[index]]\nurl = "${index.url}/simple"\ndefault = true\n`);
  home.env.PATH = `${dirname(uvx)}:${home.env.PATH}`;
  for (const words of [['uvx', 'reader'], ['uvx', 'reader@latest'], ['uvx', '--from', 'reader==1.0', 'reader'], ['uv', 'tool', 'run', 'reader']]) {
    for (const isFirst of [true, false]) {
      index.requests.length = 0;
      const { out, err } = await home.runConfined(['--read', 'notes'], [...words, home.path('notes/a.txt'), home.path('.ssh/id')]);
      assert.equal(out, '[True, False]\n', err);
      assert.equal(index.requests.length > 0, isFirst);
    }
  }
  home.write('.config/uv/uv.toml', '[[index');
  const { code, err } = await home.runConfined([], ['uvx', 'reader']);
  assert.equal(code, 125);
  assert.match(err, /uv\.toml/);
});

sandboxTest('npx runs a program of the project without asking a registry', async (home) => {
  home.write('notes/package.json', '{}');
  home.write('notes/node_modules/.bin/own', '#!/bin/sh\necho own', 0o700);
  const { out, err } = await home.runConfined(['--read', '.'], ['npx', 'own'], { cwd: home.path('notes') });
  assert.equal(out, 'own\n', err);
  assert.doesNotMatch(err, /Installing/);
});

sandboxTest('uv run keeps the environment of a project, whose Python lies elsewhere', async (home) => {
  const python = realpathSync(requirePythonProgram('python-servers'));
  mkdirSync(home.path('pythons'));
  symlinkSync(dirname(dirname(python)), home.path('pythons/current'));
  home.write('out/pyproject.toml', '[project]\nname = "notes"\nversion = "1"\nrequires-python = ">=3.8"\ndependencies = ["absent"]\n');
  const uv = `${dirname(uvx)}/uv`;
  assert.equal((await home.run(uv, ['venv', '--offline', '--python', home.path('pythons/current/bin/python3'), 'out/.venv'])).code, 0);
  const mark = home.write('out/.venv/mark', 'kept');
  const { out, err } = await home.runConfined(['--write', 'out'], [uv, '--directory', home.path('out'), 'run', 'python', '-c', 'import sys; print(sys.prefix)']);
  assert.deepEqual([out, readFileSync(mark, 'utf8')], [`${home.path('out/.venv')}\n`, 'kept'], err);
});
