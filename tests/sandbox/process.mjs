// How the wrapper starts and ends, and when it refuses to.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';

import { commandLineOf, seededRandom, until } from '../support/node/processes.mjs';
import { sandboxTest } from './sandboxhome.mjs';

/** Those whose command line has the test's folder in it. */
const processesOf = (home) => readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && commandLineOf(pid).includes(home.folder));
const daemon = (home) => `setsid sh -c 'trap "" TERM HUP; sleep 600; true' ${home.folder} </dev/null >/dev/null 2>&1 &`;

sandboxTest('streams, arguments and exit codes pass through', async (home) => {
  const child = home.startConfined([], ['sh', '-c', 'cat; printf "[%s]" "$@" >&2; exit 42', 'sh', '--help', '', '--', 'a b']);
  child.stdin.end('input');
  assert.equal(String((await once(child.stdout, 'data'))[0]), 'input');
  assert.deepEqual([await child.ended, child.complaints], [[42, null], '[--help][][--][a b]']);
  assert.equal((await home.runConfined([], ['sh', '-c', 'kill -KILL $$'])).code, 137);
  assert.deepEqual(await home.runConfined([], ['false']).then(({ code, err }) => [code, err]), [1, '']);
});

sandboxTest('a signal reaches the program once, which has time to clean up', async (home) => {
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGUSR2']) {
    const script = `let count = 0; process.on('${signal}', () => { count++; setTimeout(() => process.exit(50 + count), 200); }); console.log(); setInterval(() => {}, 1000)`;
    const child = home.startConfined([], ['node', '-e', script], { detached: true });
    await once(child.stdout, 'data');
    process.kill(-child.pid, signal); // Its whole group, as Hermes does.
    assert.deepEqual(await child.ended, [51, null]);
  }
  const child = home.startConfined([], ['sh', '-c', 'echo; exec sleep 600']);
  await once(child.stdout, 'data');
  child.kill();
  assert.deepEqual(await child.ended, [null, 'SIGTERM']);
});

sandboxTest('nothing outlives it, however and whenever it ends', async (home) => {
  assert.equal((await home.runConfined([], ['sh', '-c', `${daemon(home)} sleep 0.1`])).code, 0);
  assert.deepEqual(processesOf(home), []);

  const command = ['sh', '-c', `${daemon(home)} echo; exec sleep 600`];
  const started = performance.now();
  const first = home.startConfined([], command);
  await once(first.stdout, 'data');
  const timeToStart = performance.now() - started;
  await until(() => processesOf(home).length >= 4);
  first.kill('SIGKILL');
  await first.ended;

  const random = seededRandom(19);
  for (let round = 0; round < 40; round++) {
    const child = home.startConfined([], command);
    child.stdout.resume();
    await pause(random() * timeToStart * 1.2);
    child.kill(round % 2 ? 'SIGKILL' : 'SIGTERM');
    await child.ended;
  }
  await until(() => processesOf(home).length === 0);
});

sandboxTest('it fails closed, with the cause and the next step', async (home) => {
  const server = ['/bin/sh', '-c', `: > ${home.path('out/started')}`];
  const refuses = async (run, code, cause) => {
    const outcome = await run;
    assert.equal(outcome.code, code, outcome.err);
    assert.match(outcome.err, cause);
    assert.ok(!existsSync(home.path('out/started')));
  };
  const options = ['--write', 'out'];
  await refuses(home.runConfined(options, server, { env: { PATH: home.path('notes') } }), 125, /needs bubblewrap.*apt install/);
  home.write('old/bwrap', '#!/bin/sh\necho bubblewrap 0.8.0', 0o700);
  await refuses(home.runConfined(options, server, { env: { PATH: home.path('old') } }), 125, /0\.12 or later.*0\.8\.0/);

  const forbidding = ['--dev-bind', '/', '/', '--unshare-user', '--disable-userns', '--cap-drop', 'ALL'];
  await refuses(home.run('bwrap', [...forbidding, home.cliProgram, 'sandbox-exec', ...options, '--', ...server]), 125, /Allow unprivileged user namespaces/);

  symlinkSync('/bin/sh', home.path('notes/docker'));
  await refuses(home.runConfined(options, [home.path('notes/docker'), ...server.slice(1)]), 125, /cannot confine docker/);
  await refuses(home.runConfined(options, [home.write('.volta/bin/npx', '#!/bin/sh', 0o700)]), 125, /is a shim/);
  await refuses(home.runConfined(options, ['nonesuch']), 125, /“nonesuch” was not found/);
  await refuses(home.runConfined(options, [home.write('broken', '#!/no/such/shell', 0o700)]), 125, /could not be started in the sandbox/);
  await refuses(home.runConfined([...options, '--allow', '*'], server), 2, /--any-host/);
  await refuses(home.runConfined([...options, '--id', '../..'], server), 2, /--id takes/);
  await refuses(home.runConfined([...options, '--raed', 'notes'], server), 2, /raed/);
  assert.equal((await home.runConfined(options, server)).code, 0);
  assert.ok(existsSync(home.path('out/started')));
});
