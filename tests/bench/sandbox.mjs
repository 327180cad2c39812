// What the sandbox adds to a server's start and to a call.
import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import { fixture, fixtureEntry, median, program, proportionalMegabytes, familyOf, commandLineOf, sum, withHome } from '../support/node/processes.mjs';
import { tinyServer } from './patchbay.mjs';
import { startBare } from './peers.mjs';

const starts = 40;
const batches = 100;
const callsInABatch = 200;

/** With a folder and two hosts, one of which needs a listener from the start. */
const confined = ({ command, args }) => ({
  command: program('patchbay-cli'),
  args: ['sandbox-exec', '--read', dirname(fixture('stdio.mjs')), '--allow', 'api.example.com', '--allow', '127.0.0.1:5432', '--', command, ...args],
});

/** The two take turns, so that a busy moment hits both alike. Gives the median time of each. */
async function inTurns(times, plain, sandboxed) {
  const samples = [[], []];
  for (let turn = 0; turn < times; turn++) {
    for (const [index, work] of [plain, sandboxed].entries()) samples[index].push(await work());
  }
  return samples.map(median);
}

/** Until it has answered `initialize`. */
const timeStart = (home, entry) => async () => {
  const started = performance.now();
  const { client } = await startBare(home, entry);
  const ms = performance.now() - started;
  client.child.stdin.end();
  await client.child.ended;
  return ms;
};

const timeCalls = (client) => async () => {
  const started = performance.now();
  for (let call = 0; call < callsInABatch; call++) assert.equal((await client.call('echo', { call })).result.content[0].text, `{"call":${call}}`);
  return (performance.now() - started) / callsInABatch;
};

const measure = () => withHome({}, async (home) => {
  const added = async (entry) => {
    const [plain, sandboxed] = await inTurns(starts, timeStart(home, entry), timeStart(home, confined(entry)));
    return sandboxed - plain;
  };
  const figures = { shell: await added(tinyServer), node: await added(fixtureEntry()) };
  const [plain, sandboxed] = [await startBare(home, fixtureEntry()), await startBare(home, confined(fixtureEntry()))];
  [figures.plainCall, figures.call] = await inTurns(batches, timeCalls(plain.client), timeCalls(sandboxed.client));
  const helpers = familyOf(sandboxed.client.child.pid).filter((pid) => !commandLineOf(pid).startsWith(process.execPath));
  return { ...figures, megabytes: sum(helpers.map(proportionalMegabytes)) };
});

export async function sandbox(report) {
  const { all } = await report.medians({ all: measure });
  report.limit('sandbox: added to the start of a shell script', 'ms', all.shell, 30);
  report.limit('sandbox: added to the start of a Node server', 'ms', all.node, 30);
  report.ratio('sandbox: latency of a call', 'ms', all.call, ['no sandbox', all.plainCall], 1.05);
  report.figure('sandbox: PSS of its own processes, for one server', 'MB', all.megabytes);
}
