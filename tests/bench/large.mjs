// A 30 MB result: what it costs, and what another client feels of it.
import assert from 'node:assert/strict';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { fixtureEntry, peakMegabytes, sum, withHome } from '../support/node/processes.mjs';
import { deferralMilliseconds, settledCpu } from './cpu.mjs';
import { release, startAttached } from './patchbay.mjs';
import { startBare } from './peers.mjs';

const bytes = 30e6;
const servers = { large: fixtureEntry(), other: fixtureEntry() };

async function fetchLarge(client, tool) {
  assert.equal((await client.call(tool, { bytes })).result.content[0].text.length, bytes + '""'.length);
}

const cost = (cliProgram) => () => withHome(servers, async (home) => {
  const gateway = await startAttached(home);
  await gateway.client.listTools();
  const { pids, client } = gateway;
  const before = await settledCpu(pids);
  await fetchLarge(client, 'large__echo');
  const cpu = (await settledCpu(pids)) - before;
  return { cpu, megabytes: sum(pids.map(peakMegabytes)) };
}, cliProgram);

/** The bystander calls its tool through `command` until what the work has put off is done too. */
async function slowestCallDuring(work, home, tool, { command, args }) {
  const bystander = home.start(process.execPath, [fileURLToPath(new URL('bystander.mjs', import.meta.url)), tool, command, ...args]);
  const lines = createInterface({ input: bystander.stdout })[Symbol.asyncIterator]();
  assert.equal((await lines.next()).value, 'ready', bystander.complaints);
  await work();
  await pause(deferralMilliseconds);
  bystander.stdin.end();
  const ms = Number((await lines.next()).value);
  assert.ok(ms > 0, bystander.complaints);
  return { ms };
}

const meanwhile = (cliProgram) => () => withHome(servers, async (home) => {
  const { client } = await startAttached(home);
  await client.listTools();
  return slowestCallDuring(() => fetchLarge(client, 'large__echo'), home, 'other__echo', { command: home.cliProgram, args: ['serve'] });
}, cliProgram);

/** The two clients share nothing but the cores. */
const meanwhileBare = () => withHome({}, async (home) => {
  const { client } = await startBare(home, servers.large);
  return slowestCallDuring(() => fetchLarge(client, 'echo'), home, 'echo', servers.other);
});

export async function large(report) {
  const { ours, released, oursMeanwhile, releasedMeanwhile, bare } = await report.medians({
    ours: cost(),
    released: release && cost(release),
    oursMeanwhile: meanwhile(),
    releasedMeanwhile: release && meanwhile(release),
    bare: meanwhileBare,
  });
  report.ratio('`serve`, attached: CPU for a 30 MB result', 'ms', ours.cpu, ['the release', released?.cpu], 0.25);
  report.ratio('`serve`, attached: peak RSS with it', 'MB', ours.megabytes, ['the release', released?.megabytes], 0.4);
  report.limit('another client’s slowest call meanwhile', 'ms', oursMeanwhile.ms, 20);
  report.reference('for scale: the same through the release', 'ms', releasedMeanwhile?.ms);
  report.reference('for scale: the same with each client directly on its server', 'ms', bare.ms);
}
