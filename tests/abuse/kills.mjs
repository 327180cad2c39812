// Kills patchbay-cli while it writes the config, and while it writes tokens. Each file must be the old one or the new.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { program, seededRandom, withHome } from '../support/node/processes.mjs';
import { configPair, signIn } from './signedinhome.mjs';

const killsEach = Number(process.env.KILLS ?? 1000) / 2;
const random = seededRandom(1);

function killAfter(child, milliseconds) {
  for (const end = performance.now() + milliseconds; performance.now() < end;); // A timer is too coarse.
  child.kill('SIGKILL');
}

/** Each kill comes earlier after a new file and later after an old one, so they gather around the moment of the write. */
async function staircase(what, killAndLook) {
  let delay = 2;
  let fresh = 0;
  for (let kill = 0; kill < killsEach; kill++) {
    const isNew = await killAndLook(delay * (0.8 + 0.4 * random()));
    fresh += isNew;
    delay = Math.min(1000, delay * (isNew ? 0.9 : 1.1));
  }
  console.log(`${what}: ${killsEach} kills left ${killsEach - fresh} old files, ${fresh} new ones, and no other`);
  assert.ok(Math.min(fresh, killsEach - fresh) > killsEach / 10, 'The kills missed the write');
}

await withHome({}, async (home) => {
  const { before, after } = configPair();
  await staircase('config', async (delay) => {
    writeFileSync(home.config, before);
    const engine = home.start(program('patchbay-cli'), ['bridge', '--one-shot']);
    const send = (message) => engine.stdin.write(`${JSON.stringify(message)}\n`);
    send({ id: 0, method: 'hello', params: { protocol: 1 } });
    engine.stdout.on('data', (text) => {
      if (engine.killed) return;
      if (!text.includes('"loaded":true')) return send({ method: 'acknowledge' });
      send({ id: 1, method: 'SwitchServer', params: { server: 'first', enabled: false } });
      killAfter(engine, delay);
    });
    assert.deepEqual(await engine.ended, [null, 'SIGKILL'], engine.complaints);
    const text = readFileSync(home.config, 'utf8');
    assert.ok(text === before || text === after, text);
    return text === after;
  });
  assert.equal((await home.cli('enable', 'server1')).code, 0, 'The next edit must find no lock in its way');
});

await withHome({}, async (home) => {
  let kill;
  const tokens = await signIn(home, () => kill());
  await staircase('tokens', async (delay) => {
    tokens.expire();
    const engine = home.start(program('patchbay-cli'), ['daemon']);
    kill = () => killAfter(engine, delay);
    assert.deepEqual(await engine.ended, [null, 'SIGKILL'], engine.complaints);
    return tokens.isRenewed();
  });
});
