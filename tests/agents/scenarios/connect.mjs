// Each agent gets its entry from `connect`, and calls a tool. Nothing else tells it to wait for Patchbay.
import assert from 'node:assert/strict';

import { fixtureEntry } from '../../support/node/processes.mjs';
import * as agents from '../agents/agents.mjs';
import { onStage, scenario } from '../scenario.mjs';
import { callsIn, processCountIn } from '../servers/journal.mjs';

/** Read-only, because `connect` gives Codex no leave to call any other without asking. */
const tool = (name) => ({ name, description: 'Gives back its arguments.', inputSchema: { type: 'object', properties: { from: { type: 'string' } } }, annotations: { readOnlyHint: true } });
const server = (...names) => fixtureEntry(`--tools-json=${JSON.stringify(names.map(tool))}`);

async function play(stage, agent, adopts) {
  stage.setServers({ docs: server('read') });
  if (adopts) stage.setOwnServers({ mail: server('read', 'count') });
  await stage.startDaemon();
  const target = adopts ? 'mail' : 'docs';
  const { offered, results } = await stage.converse(agent, { steps: [{ tool: `${target}_read`, given: { from: 'connect' } }], patient: false });

  assert.deepEqual(offered, adopts ? ['mail_count', 'mail_read'] : ['docs_read']);
  assert.match(JSON.stringify(results), /connect/);
  assert.deepEqual(callsIn(stage.journal(target)).map(({ given }) => given), [{ from: 'connect' }]);
  assert.equal(processCountIn(stage.journal(target)), 1, 'The agent ran the server too.');
  assert.equal((await stage.connectionOf(agent)).state, 'connected');

  const { before, connected, used, after } = await stage.disconnect(agent);
  // Some agents write to their config as they run.
  if (used === connected) assert.equal(after, before);
  assert.doesNotMatch(after, /patchbay-cli/);
  if (adopts) assert.match(after, /mail\.journal/);
}

for (const agent of Object.values(agents)) {
  scenario(`connect: ${agent.name}`, () => onStage('connect', (stage) => play(stage, agent, false)));
  scenario(`connect: ${agent.name}, with its own server`, () => onStage('connect', (stage) => play(stage, agent, true)));
}
