// Ten times the size, and nothing to do.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { cpuMilliseconds, fixture, fixtureEntry, until, withHome } from '../support/node/processes.mjs';
import { startScreen } from './screen.mjs';

const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`server${index}`, entry]));
const connectedIn = (out) => JSON.parse(out).servers.filter(({ state }) => state === 'connected').length;
const kilobyteEntry = { command: 'true', enabled: false, tools: { exclude: Array.from({ length: 40 }, (_, index) => `delete_zones_records${index + 10}`) } };

/** Each takes a size of 1 or 10, and gives the servers, the verb, and what its output must show. */
const workloads = {
  '33,000 tools (`tools --json`)': (size) => [
    { big: fixtureEntry(`--tools=${3300 * size}`) }, ['tools', '--json'], (out) => JSON.parse(out).tools.length === 3300 * size],
  '200 servers (`status`)': (size) => [
    many(20 * size, { command: 'sh', args: [fixture('tiny.sh')] }), ['status', '--json'], (out) => connectedIn(out) === 20 * size],
  'a 30 MB result (`call`)': (size) => [
    { small: fixtureEntry() }, ['call', 'small', 'echo', `{"bytes": ${3e6 * size}}`, '--json'], (out) => out.length > 3e6 * size],
  'a 1 MB config (`filter`)': (size) => [
    many(100 * size, kilobyteEntry), ['filter', 'server7', '--exclude', 'x*', '--json'], (out) => JSON.parse(out).changed],
};

export async function growth(report) {
  for (const [work, workload] of Object.entries(workloads)) {
    const atSize = (size) => () => {
      const [servers, verb, isRight] = workload(size);
      return withHome(servers, async (home) => {
        const { out, err, ms, megabytes } = await home.cli(...verb);
        assert.ok(isRight(out), err);
        return { ms, megabytes };
      });
    };
    const { small, large } = await report.medians({ small: atSize(1), large: atSize(10) });
    report.ratio(`${work}: time`, 'ms', large.ms, ['a tenth of it', small.ms], 12);
    report.ratio(`${work}: peak RSS`, 'MB', large.megabytes, ['a tenth of it', small.megabytes], 12);
  }
}

/** One run of 30 s, in which the kernel's steps of 10 ms are 0.03%. */
export function idle(report) {
  const seconds = 30;
  const servers = many(20, fixtureEntry());
  return withHome(servers, (windowHome) => withHome(servers, async (daemonHome) => {
    const screen = await startScreen(windowHome);
    const programs = { 'the window': screen.openWindow(), 'the daemon': await daemonHome.startDaemon() };
    await screen.awaitTools();
    for (const home of [windowHome, daemonHome]) await until(async () => connectedIn((await home.cli('status', '--json')).out) === 20);
    await pause(5000);
    const before = Object.values(programs).map(({ pid }) => cpuMilliseconds(pid));
    await pause(1000 * seconds);
    Object.entries(programs).forEach(([name, { pid }], index) =>
      report.limit(`idle with 20 servers: ${name}`, '% of a core', (cpuMilliseconds(pid) - before[index]) / seconds / 10, 0.1));
  }));
}
