// The window after long use: a full history, and a full log.
import assert from 'node:assert/strict';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as pause } from 'node:timers/promises';
import { cpuMilliseconds, fixtureEntry, peakMegabytes, until, withHome } from '../support/node/processes.mjs';
import { startScreen } from './screen.mjs';

async function call(home) {
  const { code, err } = await home.cli('call', 'a', 'echo', '{}');
  assert.equal(code, 0, err);
}

async function openWindow(home) {
  const screen = await startScreen(home);
  const window = screen.openWindow();
  await screen.awaitTools();
  return window;
}

const fullHistory = () => withHome({ a: fixtureEntry() }, async (home) => {
  await call(home);
  const history = new DatabaseSync(`${home.folder}/.hermes/patchbay/history.sqlite`);
  history.exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
    INSERT INTO calls SELECT NULL, time - 1000 * (1000000 - i), agent, server, tool, milliseconds, outcome, cause, NULL, NULL FROM n, calls`);
  history.close();
  const { pid } = await openWindow(home);
  await pause(5000);
  const seconds = 30;
  const before = cpuMilliseconds(pid);
  for (let second = 0; second < seconds; second++) await Promise.all([call(home), pause(1000)]);
  return (cpuMilliseconds(pid) - before) / seconds / 10;
});

function fullLog() {
  const { command, args } = fixtureEntry();
  const script = 'yes "$(printf "word %.0s" $(seq 3200))" | head -10000 >&2; exec "$@"';
  return withHome({ a: { command: 'sh', args: ['-c', script, 'sh', command, ...args] } }, async (home) => {
    const { pid } = await openWindow(home);
    await until(async () => (await home.cli('status')).code === 0);
    await pause(5000);
    return peakMegabytes(pid);
  });
}

export async function load(report) {
  report.limit('window: a call a second, with a million in the history', '% of a core', await fullHistory(), 2);
  report.limit('window: peak RSS after 10,000 log lines of 16 KB', 'MB', await fullLog(), 200);
}
