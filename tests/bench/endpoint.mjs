// The command line and the endpoint, beside Inspector's CLI and supergateway.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { HttpClient, portOf, StdioClient } from '../support/node/clients.mjs';
import { cpuMilliseconds, fixtureEntry, peakMegabytes, program, sum, until, withHome } from '../support/node/processes.mjs';
import { bigServer, inspectorArguments, listBare, startBare, startSupergateway, toolCount } from './peers.mjs';

async function startPrivate(home) {
  const serving = home.start(program('patchbay-cli'), ['serve', '--private']);
  return { pids: [serving.pid], client: await new StdioClient(serving).greet() };
}

async function startAttached(home) {
  const daemon = await home.startDaemon();
  const serving = home.start(program('patchbay-cli'), ['serve']);
  return { pids: [daemon.pid, serving.pid], client: await new StdioClient(serving).greet() };
}

/** Both of Patchbay's processes count: the endpoint, and the engine that it attaches to. */
async function startHttp(home) {
  const daemon = await home.startDaemon();
  const serving = home.start(program('patchbay-cli'), ['serve', '--http', '0']);
  const client = new HttpClient(await until(() => portOf(serving)), (await home.cli('token')).out.trim());
  return { pids: [daemon.pid, serving.pid], client: await client.greet() };
}

/** The least that two more processes on the way can cost: each message passes through `cat` twice. */
const startBehindCats = (home, { command, args }) => startBare(home, { command: 'sh', args: ['-c', 'cat | cat | "$@" | cat | cat', 'sh', command, ...args] });

const listThrough = (start) => () => withHome({ big: bigServer }, async (home) => {
  const started = performance.now();
  const { pids, client } = await start(home, bigServer);
  assert.equal((await client.listTools()).length, toolCount);
  const ms = performance.now() - started;
  await pause(500); // What is put off, such as writing the cache, counts towards the peak too.
  return { ms, megabytes: sum(pids.map(peakMegabytes)) };
});

const printTools = (run) => () => withHome({ big: bigServer }, async (home) => {
  const { out, err, ms } = await run(home);
  assert.equal(JSON.parse(out).tools.length, toolCount, err);
  return { ms };
});

export async function listing(report) {
  const { bare, cli, inspector, serve, supergateway } = await report.medians({
    bare: listBare,
    cli: printTools((home) => home.cli('tools', '--json')),
    inspector: printTools((home) => home.run(process.execPath, [...inspectorArguments(home, '--cli'), '--server', 'big', '--method', 'tools/list'])),
    serve: listThrough(startPrivate),
    supergateway: listThrough(startSupergateway),
  });
  report.ratio('`tools --json`, 3,300 tools', 'ms', cli.ms, ['Inspector’s CLI', inspector.ms], 0.5);
  report.ratio('`serve --private`: launch to 3,300 tools listed', 'ms', serve.ms, ['the bare server', bare.ms], 1.75);
  report.ratio('`serve --private`: peak RSS with them', 'MB', serve.megabytes, ['supergateway', supergateway.megabytes], 0.4);
}

/** One call after another. The first thousands let Node's compiler warm up. */
const callThrough = (start, tool) => () => withHome({ small: fixtureEntry() }, async (home) => {
  const count = 5000;
  const { pids, client } = await start(home, fixtureEntry());
  const repeat = async (times) => {
    for (let call = 0; call < times; call++) assert.equal((await client.call(tool, { call })).result.content[0].text, `{"call":${call}}`);
  };
  const settledCpu = () => pause(700).then(() => sum(pids.map(cpuMilliseconds))); // The call history is written later.
  await repeat(3000);
  const cpuBefore = await settledCpu();
  const started = performance.now();
  await repeat(count);
  const ms = (performance.now() - started) / count;
  return { ms, cpu: ((await settledCpu()) - cpuBefore) / count };
});

export async function calls(report) {
  const { bare, cats, attached, http, supergateway } = await report.medians({
    bare: callThrough(startBare, 'echo'),
    cats: callThrough(startBehindCats, 'echo'),
    attached: callThrough(startAttached, 'small__echo'),
    http: callThrough(startHttp, 'small__echo'),
    supergateway: callThrough(startSupergateway, 'echo'),
  });
  report.ratio('`serve --http`: own CPU per call', 'ms', http.cpu, ['supergateway', supergateway.cpu], 0.25);
  report.ratio('`serve`, attached: added latency per call', 'ms', attached.ms - bare.ms, ['supergateway', supergateway.ms - bare.ms], 0.25);
  report.reference('for scale: the same for two `cat`s each way', 'ms', cats.ms - bare.ms);
}
