// Start this with run.sh, which fills the caches and keeps the servers from the network and from the user's settings.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { install, patchbay } from './home.mjs';
import { checkInSandbox } from './sandboxed.mjs';
import { caches, hasPackage, servers } from './servers.mjs';

// npx and uvx are kept offline by their settings files, so that the entries need no change.
function makeHome() {
  const home = mkdtempSync(join(tmpdir(), 'home-'));
  mkdirSync(join(home, '.hermes'));
  mkdirSync(join(home, '.config/uv'), { recursive: true });
  writeFileSync(join(home, '.npmrc'), `cache=${caches.npm}\noffline=true\nignore-scripts=true\n`);
  writeFileSync(join(home, '.config/uv/uv.toml'), `cache-dir = ${JSON.stringify(caches.uv)}\noffline = true\nno-build = true\n`);
  return home;
}

for (const server of servers.filter(hasPackage)) {
  test(server.id, (context) => {
    const home = makeHome();
    install(home, server, '--no-sandbox');
    const [status] = patchbay(home, 'status', server.id).servers;
    const started = status.state === 'connected' && status.tools > 0;
    const outcome = started ? `${status.tools} tools` : [status.state, status.error, ...patchbay(home, 'logs', server.id).lines].join('\n');
    context.diagnostic(outcome);
    assert.equal(started, server.started === true, started ? 'It started, but is not marked so.' : 'It is marked as started, but did not start.');
  });
}

for (const server of servers.filter(({ sandbox }) => sandbox)) test(`${server.id}, in its sandbox`, () => checkInSandbox(server));

test('no other server is marked as started', () => {
  assert.deepEqual(servers.filter((server) => server.started && !hasPackage(server)).map(({ id }) => id), []);
});
