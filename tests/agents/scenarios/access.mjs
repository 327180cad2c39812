// A read-only Codex and a Gemini CLI with two of the three servers use one engine at the same time.
import assert from 'node:assert/strict';

import { fixtureEntry } from '../../support/node/processes.mjs';
import { codex, gemini } from '../agents/agents.mjs';
import { onStage, scenario } from '../scenario.mjs';
import { callsIn, processCountIn } from '../servers/journal.mjs';

const servers = ['docs', 'mail', 'shop'];
/** `add` has no annotations, so it is not read-only. */
const tools = Object.entries({ read: { readOnlyHint: true }, add: undefined, erase: { destructiveHint: true } })
  .map(([name, annotations]) => ({ name, description: 'Gives back its arguments.', inputSchema: { type: 'object', properties: { from: { type: 'string' } } }, annotations }));

/** Each model is held at its first request until the other has had one, so both agents are connected before either calls. */
async function converseAtOnce(stage, calls) {
  const arrivals = calls.map(() => Promise.withResolvers());
  const conversations = calls.map(([agent, tool], index) => {
    function before() {
      arrivals[index].resolve();
      return Promise.all(arrivals.map(({ promise }) => promise));
    }
    // An agent that fails early must not leave the other waiting.
    return stage.converse(agent, { steps: [{ tool, given: { from: `agent ${agent.name}` }, before }] }).finally(arrivals[index].resolve);
  });
  await Promise.allSettled(conversations);
  return Promise.all(conversations);
}

async function play(stage) {
  stage.setServers(Object.fromEntries(servers.map((name) => [name, fixtureEntry(`--tools-json=${JSON.stringify(tools)}`)])));
  await stage.setAccess(codex, '--read-only', 'on');
  await stage.setAccess(gemini, '--servers', 'docs,mail');
  await stage.startDaemon();
  await stage.fillCache();
  // Each calls a tool that the other may not.
  const [ofCodex, ofGemini] = await converseAtOnce(stage, [[codex, 'shop_read'], [gemini, 'mail_erase']]);

  assert.deepEqual(ofCodex.offered, ['docs_read', 'mail_read', 'shop_read']);
  assert.deepEqual(ofGemini.offered, ['docs_add', 'docs_erase', 'docs_read', 'mail_add', 'mail_erase', 'mail_read']);
  assert.match(JSON.stringify(ofCodex.results), /agent codex/);
  assert.match(JSON.stringify(ofGemini.results), /agent gemini/);

  const received = servers.flatMap((server) => callsIn(stage.journal(server)).map(({ name, given }) => [server, name, given]));
  assert.deepEqual(received, [['mail', 'erase', { from: 'agent gemini' }], ['shop', 'read', { from: 'agent codex' }]]);
  // A second engine would have started servers of its own.
  assert.deepEqual(servers.map((server) => processCountIn(stage.journal(server))), [1, 1, 1]);
}

for (const route of ['stdio', 'http', 'engine']) scenario(`access: codex and gemini at once, ${route}`, () => onStage(route, play));
