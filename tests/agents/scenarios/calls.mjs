// Each agent works with three real servers. The model is sent the same, and the servers receive the same.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';

import * as agents from '../agents/agents.mjs';
import { comparison } from '../scenario.mjs';
import { filesystem, notes, systemMonitor } from '../servers/entries.mjs';
import { callsIn, instructionsIn } from '../servers/journal.mjs';

const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
const appOnlyTool = 'monitor_poll_system_stats';

/** Each with a `sign` of the right result. */
const stepsIn = (project) => [
  { tool: 'files_list_allowed_directories', sign: '/home/project' },
  { tool: 'files_write_file', given: { path: `${project}/naïve.txt`, content: 'Grüße, 世界 🎛️\n\t"quoted" \\ </end>' }, sign: 'Successfully wrote' },
  { tool: 'files_read_text_file', given: { path: `${project}/naïve.txt` }, sign: 'Grüße, 世界' },
  { tool: 'files_read_media_file', given: { path: `${project}/pixel.png` }, sign: 'image' },
  { tool: 'files_list_directory', given: { path: `${project}/..` }, sign: 'Access denied' },
  { tool: 'notes_add_note', given: { note: { title: 'Solder', shelf: 'work', tags: ['a', ''], weight: 0.1 } }, sign: 'Solder' },
  { tool: 'notes_erase_note', given: { title: 'Flux' }, sign: 'No note is called Flux' },
  { tool: 'monitor_get_system_info', sign: 'hostname' },
];

async function play(stage, agent) {
  const project = stage.subfolder('project');
  writeFileSync(`${project}/pixel.png`, pixel, 'base64');
  stage.setServers({ files: filesystem(project), notes: notes(), monitor: systemMonitor() });
  await stage.fillCache();
  const transcript = await stage.converse(agent, { steps: stepsIn(project) });
  const calls = ['files', 'notes', 'monitor'].flatMap((server) => callsIn(stage.journal(server)));
  return { ...transcript, calls, instructions: instructionsIn(stage.journal('notes')) };
}

/** The line above the instructions, if the model was sent them whole. OpenCode indents them. */
function headingOf({ text, instructions }) {
  const [before, after] = text.replace(/^ +/gm, '').split(instructions);
  assert.notEqual(after, undefined, `The model was not sent: ${instructions}`);
  return before.trimEnd().split('\n').at(-1);
}

function expect(direct, agent) {
  const steps = stepsIn('/home/project');
  steps.forEach(({ sign }, index) => assert.match(JSON.stringify(direct.results[index]), new RegExp(sign)));
  assert.deepEqual(direct.calls.map(({ given }) => given ?? {}), steps.map(({ given }) => given ?? {}));
  assert.deepEqual(direct.calls[0].roots?.map(({ uri }) => uri), agent.hasRoots ? ['file:///home/project'] : undefined);
  headingOf(direct);
}

async function compare(through, direct, context, agent) {
  const without = (name, object) => Object.fromEntries(Object.entries(object).filter(([key]) => key !== name));
  const ofCalls = (pick) => [through, direct].map(({ calls }) => calls.map(pick));

  await context.test('tool definitions', () => assert.deepEqual(without(appOnlyTool, through.tools), without(appOnlyTool, direct.tools)));
  // Only Qwen Code declares MCP Apps. Gemini CLI and OpenCode show such a tool to the model if they are given it.
  if (appOnlyTool in direct.tools) {
    await context.test('no tool that is only for an app', () => assert.ok(!(appOnlyTool in through.tools), `The model was offered ${appOnlyTool}`));
  }
  await context.test('instructions', () => assert.match(headingOf(through), /\bnotes\b/));
  await context.test('results', () => assert.deepEqual(through.results, direct.results));
  await context.test('arguments', () => assert.deepEqual(...ofCalls(({ name, given }) => ({ name, given }))));
  // For an agent that has no roots of its own, see roots.mjs.
  if (agent.hasRoots) await context.test('roots', () => assert.deepEqual(...ofCalls(({ roots }) => roots)));
}

for (const agent of Object.values(agents)) {
  comparison(`calls: ${agent.name}`, {
    play: (stage) => play(stage, agent),
    expect: (direct) => expect(direct, agent),
    compare: (through, direct, context) => compare(through, direct, context, agent),
  });
}
