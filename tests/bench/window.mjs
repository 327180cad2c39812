// The window, beside Inspector's web UI in Chromium.
/* global document */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { cloudTools } from '../fixtures/cloudtools.mjs';
import { commandLineOf, familyOf, program, proportionalMegabytes, sum, until, withHome } from '../support/node/processes.mjs';
import { bigServer, inspectorArguments, listBare, toolCount } from './peers.mjs';
import { screenSize, startScreen } from './screen.mjs';

/** Of the processes that this one has started, without the MCP server and the X server. */
async function settledMegabytes() {
  await pause(2000);
  const counts = (pid) => pid !== process.pid && !/^\S+ \S+stdio\.mjs|^Xvfb/.test(commandLineOf(pid));
  return sum(familyOf(process.pid).filter(counts).map(proportionalMegabytes));
}

const openPatchbay = () => withHome({ big: bigServer }, async (home) => {
  const screen = await startScreen(home);
  const started = performance.now();
  screen.openWindow();
  await screen.awaitTools();
  return { ms: performance.now() - started, megabytes: await settledMegabytes() };
});

/** The browser is open before the clock starts. Its two clicks come as soon as they can. */
const openInspector = () => withHome({}, async (home) => {
  const browser = await chromium.launch({ executablePath: execFileSync('which', ['chromium']).toString().trim() });
  try {
    const page = await browser.newPage({ viewport: screenSize });
    page.setDefaultTimeout(180_000);
    const started = performance.now();
    let greeting = '';
    home.start(process.execPath, inspectorArguments(home, '--web'), { env: { MCP_AUTO_OPEN_ENABLED: 'false' } }).stdout.on('data', (text) => (greeting += text));
    await page.goto(await until(() => /http:\S+TOKEN=\w+(?=\s)/.exec(greeting)?.[0]));
    await page.locator('[role=switch]').first().dispatchEvent('click');
    await page.locator('input[type=radio][value=Tools i]').dispatchEvent('click');
    await page.waitForFunction((name) => document.querySelector('main').textContent.includes(name), cloudTools(toolCount).at(-1).name, { polling: 100 });
    return { ms: performance.now() - started, megabytes: await settledMegabytes() };
  } finally {
    await browser.close();
  }
});

export async function launch(report) {
  const { bare, patchbay, inspector } = await report.medians({ bare: listBare, patchbay: openPatchbay, inspector: openInspector });
  const work = 'window: launch to 3,300 tools on screen, no cache';
  report.ratio(work, 'ms', patchbay.ms, ['the bare server', bare.ms], 2);
  report.ratio(work, 'ms', patchbay.ms, ['Inspector’s web UI', inspector.ms], 0.1);
  report.ratio('window: PSS with them', 'MB', patchbay.megabytes, ['Inspector and its browser', inspector.megabytes], 0.1);
}

/** These need keys and a clock inside the window's own thread, so windowbench.cpp takes them. */
export async function responsiveness(report) {
  const measure = () => withHome({}, async (home) => {
    const { code, out } = await home.run(program('patchbay-window-bench'), ['windowbench', '-silent']);
    assert.equal(code, 0, out);
    return Object.fromEntries([...out.matchAll(/^FIGURE (.+)\t(.+)$/gm)].map(([, work, ms]) => [work, Number(ms)]));
  });
  for (const [work, ms] of Object.entries((await report.medians({ measure })).measure)) {
    report.limit(`window: ${work}`, 'ms', ms, work.includes(' 3,300 ') ? 16 : 50);
  }
}
