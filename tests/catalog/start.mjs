// Start this with run.sh, which fills the caches and keeps the servers from the network and from the user's settings.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { parse } from 'yaml';

import { caches, hasPackage, servers } from './servers.mjs';

// For the inputs that a server parses when it starts.
const dummies = { DSN: 'sqlite:///:memory:' };

// npx and uvx are kept offline by their settings files, so that the entries need no change.
function makeHome() {
  const home = mkdtempSync(join(tmpdir(), 'home-'));
  mkdirSync(join(home, '.hermes'));
  mkdirSync(join(home, '.config/uv'), { recursive: true });
  writeFileSync(join(home, '.npmrc'), `cache=${caches.npm}\noffline=true\nignore-scripts=true\n`);
  writeFileSync(join(home, '.config/uv/uv.toml'), `cache-dir = ${JSON.stringify(caches.uv)}\noffline = true\nno-build = true\n`);
  return home;
}

function patchbay(home, ...args) {
  const options = { cwd: home, env: { HOME: home, PATH: process.env.PATH, TMPDIR: tmpdir() }, encoding: 'utf8', stdio: 'pipe', timeout: 300_000 };
  return JSON.parse(execFileSync(join(process.env.PATCHBAY_BIN, 'patchbay-cli'), [...args, '--json'], options));
}

function install(home, { id, entry, inputs = [] }) {
  const folder = join(home, 'a project');
  execFileSync('git', ['init', '--quiet', folder]);
  const valueOf = ({ name, kind }) => (kind === 'folder' ? folder : (dummies[name] ?? 'dummy-value'));
  patchbay(home, 'install', id, ...inputs.flatMap((input) => ['--set', `${input.name}=${valueOf(input)}`]));

  // The program has its own copy of the catalog, which may be older than the file.
  const written = parse(readFileSync(join(home, '.hermes/config.yaml'), 'utf8')).mcp_servers[id];
  const args = entry.args.map((argument) => argument.replace('{folder}', folder));
  assert.deepEqual([written.command, ...written.args], [entry.command, ...args]);
}

for (const server of servers.filter(hasPackage)) {
  test(server.id, (context) => {
    const home = makeHome();
    install(home, server);
    const [status] = patchbay(home, 'status', server.id).servers;
    const started = status.state === 'connected' && status.tools > 0;
    const outcome = started ? `${status.tools} tools` : [status.state, status.error, ...patchbay(home, 'logs', server.id).lines].join('\n');
    context.diagnostic(outcome);
    assert.equal(started, server.started === true, started ? 'It started, but is not marked so.' : 'It is marked as started, but did not start.');
  });
}

test('no other server is marked as started', () => {
  assert.deepEqual(servers.filter((server) => server.started && !hasPackage(server)).map(({ id }) => id), []);
});
