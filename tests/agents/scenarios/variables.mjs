// Codex keeps the user's variables from `serve`, and so from the daemon that it starts. A later agent brings them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { commandLineOf, familyOf } from '../../support/node/processes.mjs';
import { claude, codex, copilot, qwen } from '../agents/agents.mjs';
import { comparison } from '../scenario.mjs';
import { awkward } from '../servers/entries.mjs';

const env = { MY_KEY: 'sesame' };

const variablesOf = (pid) => readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0');
/** Among the suite's own processes, which are all that its namespace shows. */
const daemonsOf = (stage) => familyOf(1).filter((pid) => /patchbay-cli .*daemon/.test(commandLineOf(pid)) && variablesOf(pid).includes(`HOME=${stage.folder}`));

async function play(stage, laterAgent) {
  stage.setServers({ plain: awkward(), keyed: { ...awkward(), env: { NOTES_KEY: '${MY_KEY}' } } });
  let later;
  async function bringVariable() {
    const daemons = daemonsOf(stage);
    assert.equal(daemons.length, stage.route === 'direct' ? 0 : 1);
    assert.ok(!daemons.flatMap(variablesOf).includes('MY_KEY=sesame'), 'Codex has passed the variable on');
    later = await stage.converse(laterAgent, { env, steps: [{ tool: 'keyed_variable' }] });
    assert.deepEqual(daemonsOf(stage), daemons);
  }
  await stage.converse(codex, { env, steps: [{ tool: 'plain_variable', before: bringVariable }] });
  return later.results;
}

for (const agent of [claude, copilot, qwen]) {
  comparison(`variables: codex starts the daemon and ${agent.name} brings one`, {
    routes: ['stdio'],
    play: (stage) => play(stage, agent),
    expect: (results) => assert.match(JSON.stringify(results), /The key is sesame/),
    compare: (through, direct) => assert.deepEqual(through, direct),
  });
}
