// Ten times the size, an edit of a large config, and nothing to do.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { cpuMilliseconds, fixtureEntry, withHome } from '../support/node/processes.mjs';
import { settledCpu } from './cpu.mjs';
import { awaitConnected, connectedIn, many, release, tinyServer } from './patchbay.mjs';
import { startScreen } from './screen.mjs';

const kilobyteEntry = { command: 'true', enabled: false, tools: { exclude: Array.from({ length: 40 }, (_, index) => `delete_zones_records${index + 10}`) } };

/** Each takes a size, and gives the servers, the verb, and what its output must show. */
const manyTools = (count) => [
  { big: fixtureEntry(`--tools=${count}`) }, ['tools', '--json'], (out) => JSON.parse(out).tools.length === count];
const manyServers = (count) => [
  many(count, tinyServer), ['status', '--json'], (out) => connectedIn(out) === count];
const largeResult = (bytes) => [
  { small: fixtureEntry() }, ['call', 'small', 'echo', `{"bytes": ${bytes}}`, '--json'], (out) => out.length > bytes];
const largeConfig = (kilobytes) => [
  many(kilobytes, kilobyteEntry), ['filter', 'server7', '--exclude', 'x*', '--json'], (out) => JSON.parse(out).changed];

const runVerb = ([entries, verb, isRight], { cliProgram, prepare } = {}) => () => withHome(entries, async (home) => {
  await prepare?.(home);
  const { out, err, ms, megabytes } = await home.cli(...verb);
  assert.ok(isRight(out), err);
  return { ms, megabytes };
}, cliProgram);

async function reportGrowth(report, work, workload, size) {
  const { small, large } = await report.medians({ small: runVerb(workload(size / 10)), large: runVerb(workload(size)) });
  report.ratio(`${work}: time`, 'ms', large.ms, ['a tenth of it', small.ms], 12);
  report.ratio(`${work}: peak RSS`, 'MB', large.megabytes, ['a tenth of it', small.megabytes], 12);
}

export async function growth(report) {
  await reportGrowth(report, '33,000 tools (`tools --json`)', manyTools, 33_000);
  await reportGrowth(report, '200 servers (`status`)', manyServers, 200);
  await reportGrowth(report, 'a 30 MB result (`call`)', largeResult, 30e6);
  await reportGrowth(report, 'a 1 MB config (`filter`)', largeConfig, 1000);
}

export const servers = (report) => reportGrowth(report, '2,000 servers (`status`)', manyServers, 2000);

async function startRestedDaemon(home) {
  const daemon = await home.startDaemon();
  await awaitConnected(home, 0);
  await settledCpu([daemon.pid]);
}

export async function edit(report) {
  for (const [how, prepare] of [['alone'], ['through a running engine', startRestedDaemon]]) {
    const { ours, released } = await report.medians({
      ours: runVerb(largeConfig(1000), { prepare }),
      released: release && runVerb(largeConfig(1000), { prepare, cliProgram: release }),
    });
    report.ratio(`one edit of a 1 MB config (\`filter\`), ${how}`, 'ms', ours.ms, ['the release', released?.ms], 0.4);
  }
}

/** One run of 30 s, in which the kernel's steps of 10 ms are 0.03%. */
export function idle(report) {
  const seconds = 30;
  const entries = many(20, fixtureEntry());
  return withHome(entries, (windowHome) => withHome(entries, async (daemonHome) => {
    const screen = await startScreen(windowHome);
    const programs = { 'the window': screen.openWindow(), 'the daemon': await daemonHome.startDaemon() };
    await screen.awaitTools();
    for (const home of [windowHome, daemonHome]) await awaitConnected(home, 20);
    await pause(5000);
    const before = Object.values(programs).map(({ pid }) => cpuMilliseconds(pid));
    await pause(1000 * seconds);
    Object.entries(programs).forEach(([name, { pid }], index) =>
      report.limit(`idle with 20 servers: ${name}`, '% of a core', (cpuMilliseconds(pid) - before[index]) / seconds / 10, 0.1));
  }));
}
