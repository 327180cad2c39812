// Two agents in two projects share one daemon, and server-filesystem writes each one's files into its own folder.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';

import { claude, codex, copilot, gemini, opencode, qwen } from '../agents/agents.mjs';
import { comparison, onStage, scenario } from '../scenario.mjs';
import { filesystem } from '../servers/entries.mjs';
import { callsIn } from '../servers/journal.mjs';

/** The server takes a relative path to lie in its first root. */
const write = (path, before) => ({ tool: 'files_write_file', given: { path, content: '' }, before });
const ownFiles = { a: ['a1', 'a2'], b: ['b1'] };

const orders = {
  async 'one after the other'(inA, inB) {
    return [await inA([write('a1'), write('a2')]), await inB([write('b1')])];
  },

  async 'at once'(inA, inB) {
    let second;
    const first = await inA([write('a1'), write('a2', async () => (second = await inB([write('b1')])))]);
    return [first, second];
  },
};

async function play(stage, order, one, other) {
  stage.setServers({ files: filesystem() });
  if (stage.route !== 'direct') await stage.startDaemon();
  const transcripts = await orders[order](
    (steps) => stage.converse(one, { project: 'a', steps }),
    (steps) => stage.converse(other, { project: 'b', steps }));
  return {
    files: { a: readdirSync(stage.subfolder('a')), b: readdirSync(stage.subfolder('b')) },
    results: transcripts.map(({ results }) => results),
    calls: callsIn(stage.journal('files')),
  };
}

const pairings = [['one after the other', claude, claude], ['at once', claude, claude], ['at once', gemini, opencode], ['at once', qwen, qwen]];
for (const [order, one, other] of pairings) {
  comparison(`projects: ${one.name} and ${other.name}, ${order}`, {
    play: (stage) => play(stage, order, one, other),
    expect: ({ files }) => assert.deepEqual(files, ownFiles),
    compare: (through, direct) => assert.deepEqual(through, direct),
  });
}

// Codex and Copilot CLI offer no roots, so only `serve` on stdio can tell the server where they work.
for (const [order, agent] of [['one after the other', codex], ['at once', codex], ['at once', copilot]]) {
  scenario(`projects: ${agent.name} and ${agent.name}, ${order}, stdio`, async () => {
    const { files, results } = await onStage('stdio', (stage) => play(stage, order, agent, agent));
    assert.deepEqual(files, ownFiles, JSON.stringify({ files, results }));
  });
}
