// What a sandboxed program can see and change.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, openSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';

import { sandboxTest } from './sandboxhome.mjs';

const missing = 'failed: ENOENT';
const readOnly = 'failed: EROFS';

sandboxTest('it sees the system and the granted folders, and nothing else', async (home) => {
  const secrets = ['.ssh/id', '.hermes/.env', '.hermes/mcp-tokens/a.json'].map((file) => ['read', home.path(file), missing]);
  await home.expectUnconfined(secrets);
  await home.expect(['--read', 'notes', '--write', '~/out'], [
    ...secrets,
    ['read', home.path('notes/a.txt'), 'note'],
    ['write', home.path('notes/b.txt'), readOnly],
    ['write', home.path('out/b.txt'), 'done'],
    ['write', '/lost.txt', readOnly],
    ['list', home.folder, 'notes out'],
    ['list', '/run', missing],
    ['list', '/etc/ssh', missing],
  ]);
  assert.equal(readFileSync(home.path('out/b.txt'), 'utf8'), 'written');
  const { out } = await home.runConfined([], ['grep', '-E', '^(CapEff|CapBnd|NoNewPrivs)| /usr ', '-h', '/proc/self/status', '/proc/self/mounts']);
  assert.match(out, /^CapEff:\t0+\nCapBnd:\t0+\nNoNewPrivs:\t1\n\S+ \/usr \S+ ro,/);
});

sandboxTest('its home is kept and is its own, and its temporary folder is not kept', async (home) => {
  await home.expect(['--id', 'one'], [['variable', 'HOME', '/sandbox/home'], ['write', '/sandbox/home/a', 'done'], ['write', '/tmp/of-one', 'done']]);
  await home.expect(['--id', 'one'], [['read', '/sandbox/home/a', 'written'], ['read', '/tmp/of-one', missing]]);
  await home.expect(['--id', 'two'], [['read', '/sandbox/home/a', missing]]);
  assert.ok(existsSync(home.path('.hermes/patchbay/sandboxes/one/home/a')) && !existsSync('/tmp/of-one'));
});

sandboxTest('the config folders stay hidden inside a granted folder, under any name', async (home) => {
  home.write('deep/er/config/.env', 'KEY=secret');
  home.write('tokens/a.json', 'secret');
  symlinkSync(home.path('tokens'), home.path('deep/er/config/mcp-tokens'));
  symlinkSync(home.path('.hermes'), home.path('notes/link'));
  await home.expect(['--home', home.path('deep/er/config'), '--write', home.folder], [
    ['read', home.path('notes/a.txt'), 'note'],
    ...['.hermes', 'notes/link', 'deep/er/config', 'tokens'].map((folder) => ['list', home.path(folder), '']),
    ['write', home.path('.hermes/config.yaml'), readOnly],
    ...['.hermes', 'deep/er', 'deep'].map((folder) => ['rename', home.path(folder), 'failed: EBUSY']),
  ]);
});

sandboxTest('a secret that is replaced while it runs stays hidden', async (home) => {
  const child = home.startConfined(['--read', home.folder], ['sh', '-c', `echo; read _; cat ${home.path('.hermes/.env')}`]);
  await new Promise((resolve) => child.stdout.once('data', resolve));
  renameSync(home.write('.hermes/.env.new', 'KEY=newer'), home.path('.hermes/.env'));
  child.stdin.write('\n');
  assert.deepEqual(await child.ended, [1, null]);
  assert.match(child.complaints, /No such file/);
});

sandboxTest('a folder that cannot be granted keeps it from starting', async (home) => {
  symlinkSync(home.path('.ssh'), home.path('out/docs'));
  symlinkSync(home.write('dotfiles/auth.json', 'secret'), home.path('.hermes/auth.json'));
  for (const [options, cause] of [
    [['--read', 'nowhere'], /There is no folder .*nowhere/],
    [['--read', 'notes/a.txt'], /is a file/],
    [['--read', '/'], /smaller folder/],
    [['--read', '.hermes/mcp-tokens'], /always stay hidden/],
    [['--read', '.hermes/profiles/work'], /always stay hidden/],
    [['--read', 'dotfiles'], /cannot hide .*auth\.json/],
    [['--write', 'out', '--read', 'out/docs'], /a link that the server could change/],
  ]) {
    const { code, out, err } = await home.runConfined(options, ['echo', 'started']);
    assert.deepEqual([code, out], [125, ''], err);
    assert.match(err, cause);
  }
});

sandboxTest('folders may have any name, and may be links', async (home) => {
  const file = home.write('我的 notes, "all"/--bind', 'odd');
  symlinkSync(home.path('notes'), home.path('link'));
  await home.expect(['--read', '我的 notes, "all"', '--read', 'link'], [['read', file, 'odd'], ['read', home.path('link/a.txt'), 'note']]);
});

sandboxTest('it reaches no socket, process or open file of the user', async (home) => {
  for (const path of [home.path('out/agent.sock'), `\0${home.folder}`]) await home.listen(createServer((socket) => socket.end('reached')), path);
  const attempts = [['socket', home.path('out/agent.sock'), 'failed: EACCES'], ['socket', `@${home.folder}`, 'failed: EACCES'], ['signal', process.pid, 'failed: ESRCH']];
  await home.expectUnconfined(attempts);
  await home.expect(['--write', 'out'], attempts);
  await home.expect(['--write', 'out', '--any-host'], attempts);

  const stdio = ['pipe', 'pipe', 'pipe', ...Array(30).fill(openSync(home.path('.ssh/id')))];
  assert.equal((await home.runConfined([], ['sh', '-c', 'ls /proc/$$/fd; true'], { stdio })).out, '0\n1\n2\n');
  const pair = await home.runConfined([], ['python3', '-c', 'import socket as s; s.socketpair(); print("stream"); s.socketpair(type=s.SOCK_DGRAM)']);
  assert.equal(pair.out, 'stream\n');
  assert.match(pair.err, /PermissionError/);
});

sandboxTest('it gets only the variables that are named', async (home) => {
  const env = { NAMED: 'yes', 'odd.name': 'yes', FROM_A_VAULT: 'secret', HTTPS_PROXY: 'http://me:secret@127.0.0.1:1', DISPLAY: ':0' };
  await home.expect(['--env', 'NAMED', '--env', 'odd.name', '--env', 'HTTPS_PROXY'], [
    ['variable', 'NAMED', 'yes'],
    ['variable', 'odd.name', 'yes'],
    ...['FROM_A_VAULT', 'HTTPS_PROXY', 'DISPLAY', 'XDG_RUNTIME_DIR'].map((name) => ['variable', name, 'unset']),
  ], { env });
  assert.doesNotMatch((await home.runConfined([], ['sh', '-c', 'cat /proc/*/environ'], { env })).out, /secret/);
});

sandboxTest('a runtime in the home folder is in view, without what lies beside it', async (home) => {
  const look = `cat ${home.path('.hermes/.env')} ${home.path('.local/share/keyrings/login')} ${home.path('.local/bin/other')} "$@"`;
  home.write('.hermes/node/bin/shell', '#!/bin/sh\n. "$(dirname "$(realpath "$0")")/../lib/library"\n. "$1"', 0o700);
  home.write('.hermes/node/lib/library', 'echo library');
  home.write('.local/share/keyrings/login', 'secret');
  home.write('.local/bin/other', 'secret');
  symlinkSync('../../.hermes/node/bin/shell', home.path('.local/bin/shell'));
  home.write('.local/bin/tool', `#!/usr/bin/env shell\necho tool; ${look}; touch ${home.path('.hermes/node/lib/x')}`, 0o700);
  const { out, err } = await home.runConfined([], ['tool'], { env: { PATH: `${home.path('.local/bin')}:${home.env.PATH}` } });
  assert.match(out, /^library\ntool\n#!/, err);
  assert.doesNotMatch(out, /secret/);
  assert.match(err, /Read-only file system/);

  symlinkSync('shell', home.path('.hermes/node/bin/linked'));
  assert.equal((await home.runConfined(['--write', '~'], ['.hermes/node/bin/linked', '/dev/null'])).out, 'library\n');
});

sandboxTest('a project with a bin folder is no runtime, but what Hermes or pip has installed is', async (home) => {
  home.write('app/lib/code', 'code ');
  home.write('app/share/data', 'secret');
  home.write('app/bin/server', '#!/bin/sh\ncd "$(dirname "$0")/.."; cat lib/code share/data', 0o700);
  assert.equal((await home.runConfined([], [home.path('app/bin/server')])).out, 'code ');

  const userSite = (await home.run('python3', ['-m', 'site', '--user-site'])).out.trim().slice(home.folder.length);
  home.write(`${userSite}/installed.py`, 'print("installed")');
  home.write('.hermes/mcp-installs/notes/sibling.py', 'import installed');
  const { out, err } = await home.runConfined([], ['python3', home.write('.hermes/mcp-installs/notes/server.py', 'import sibling')]);
  assert.equal(out, 'installed\n', err);
});

sandboxTest('a script is in view without its folder, also by a relative path', async (home) => {
  home.write('project/.env', 'secret');
  home.write('project/node_modules/dependency/index.js', 'module.exports = "dependency"');
  home.write('project/src/server.js', 'console.log(require("dependency"), require("fs").readdirSync(".").join())');
  const { out, err } = await home.runConfined([], ['node', 'src/server.js'], { cwd: home.path('project') });
  assert.equal(out, 'dependency node_modules,src\n', err);
});

sandboxTest('what it plants in a writable folder brings nothing into view on its next start', async (home) => {
  const look = `console.log(require("fs").existsSync("${home.path('.ssh/id')}"))`;
  home.write('out/server.js', look);
  symlinkSync(home.path('.ssh'), home.path('out/node_modules'));
  symlinkSync(home.path('.ssh/id'), home.path('out/package.json'));
  assert.equal((await home.runConfined(['--write', 'out'], ['node', 'out/server.js'])).out, 'false\n');

  mkdirSync(home.path('out/env'));
  symlinkSync(home.path('.ssh'), home.path('out/env/lib'));
  home.write('out/env/bin/server', `#!/bin/sh\ncat ${home.path('.ssh/id')} || echo hidden`, 0o700);
  home.write('out/bwrap', '#!/bin/sh\necho planted', 0o700);
  home.write('out/env/bin/bwrap', '#!/bin/sh\necho planted', 0o700);
  const env = { PATH: `${home.path('out')}:${home.env.PATH}` };
  assert.equal((await home.runConfined(['--write', 'out'], ['out/env/bin/server'], { env })).out, 'hidden\n');

  // The same holds for the install step, and for the search for a cause once a start has failed.
  home.write('out/bwrap', `#!/bin/sh\n: > ${home.path('escaped')}`, 0o700);
  home.write('out/env/bin/uvx', `#!/bin/sh\ncat ${home.path('.ssh/id')} >&2; exit 1`, 0o700);
  for (const command of [['out/env/bin/uvx', 'notes'], [home.write('broken', '#!/no/such/shell', 0o700)]]) {
    const { code, err } = await home.runConfined(['--write', 'out'], command, { env });
    assert.deepEqual([code, /secret/.test(err), existsSync(home.path('escaped'))], [125, false, false], err);
  }
});
