// Results that do not survive being parsed and written again. Each goes to the agents that can tell: those in JavaScript
// round large numbers themselves, and Copilot CLI those past 64 bits. Even from the server, Codex cannot read a cut emoji, and
// Copilot CLI hangs on one.
import assert from 'node:assert/strict';

import { claude, codex, copilot, gemini, opencode, qwen } from '../agents/agents.mjs';
import { comparison } from '../scenario.mjs';
import { awkward } from '../servers/entries.mjs';

const values = {
  'a cut emoji': { tool: 'odd_cut_emoji', agents: [claude, gemini, opencode, qwen], sign: /cut (\\ud83d|\ufffd)/ },
  'large numbers': { tool: 'odd_large_numbers', agents: [codex], sign: /20000000000000000001/ },
  '64-bit numbers': { tool: 'odd_large_numbers', agents: [copilot], sign: /9007199254740993/ },
};

for (const [name, { tool, agents, sign }] of Object.entries(values)) {
  for (const agent of agents) {
    comparison(`odd values: ${agent.name}, ${name}`, {
      play(stage) {
        stage.setServers({ odd: awkward() });
        return stage.converse(agent, { steps: [{ tool }] });
      },
      expect: ({ results }) => assert.match(JSON.stringify(results), sign),
      compare: (through, direct) => assert.deepEqual(through.results, direct.results),
    });
  }
}
