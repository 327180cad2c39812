// What a small call costs, beside the release, supergateway and mcpproxy-go.
import assert from 'node:assert/strict';
import { cloudTools } from '../fixtures/cloudtools.mjs';
import { fixtureEntry, peakMegabytes, proportionalMegabytes, sum, until, withHome } from '../support/node/processes.mjs';
import { settledCpu } from './cpu.mjs';
import { awaitConnected, many, release, startAttached, startEndpoint, startHttp, tinyServer } from './patchbay.mjs';
import { bigServer, mcpproxy, mcpproxyVersion, startBare, startBehindCats, startMcpproxy, startSupergateway, toolCount } from './peers.mjs';

const count = Number(process.env.CALLS ?? 5000);

/** One call after another. Those before the count let Node's compiler warm up. */
async function measureCalls({ pids, client }, tool) {
  const repeat = async (times) => {
    for (let call = 0; call < times; call++) assert.equal((await client.call(tool, { call })).result.content[0].text, `{"call":${call}}`);
  };
  await repeat(0.6 * count);
  const cpuBefore = await settledCpu(pids);
  const started = performance.now();
  await repeat(count);
  const ms = (performance.now() - started) / count;
  return { ms, cpu: ((await settledCpu(pids)) - cpuBefore) / count };
}

/** mcpproxy-go answers before its servers have connected. */
const listWith = (client, tool) => until(async () => {
  const tools = await client.listTools();
  return tools.some(({ name }) => name === tool) && tools;
}, 200);

const callThrough = (start, tool, { servers = { small: fixtureEntry() }, cliProgram } = {}) => () => withHome(servers, async (home) => {
  const gateway = await start(home, servers.small, 'small');
  await listWith(gateway.client, tool);
  return measureCalls(gateway, tool);
}, cliProgram);

export async function calls(report) {
  const { bare, cats, attached, released, endpoint, http, supergateway } = await report.medians({
    bare: callThrough(startBare, 'echo'),
    cats: callThrough(startBehindCats, 'echo'),
    attached: callThrough(startAttached, 'small__echo'),
    released: release && callThrough(startAttached, 'small__echo', { cliProgram: release }),
    endpoint: callThrough(startEndpoint, 'small__echo'),
    http: callThrough(startHttp, 'small__echo'),
    supergateway: callThrough(startSupergateway, 'echo'),
  });
  report.ratio('`serve`, attached: CPU per call', 'ms', attached.cpu, ['the release', released?.cpu], 0.4);
  report.ratio('the engine’s HTTP endpoint: CPU per call', 'ms', endpoint.cpu, ['supergateway', supergateway.cpu], 0.15);
  report.ratio('`serve --http`: CPU per call', 'ms', http.cpu, ['supergateway', supergateway.cpu], 0.15);
  report.reference('for scale: CPU per call of two `cat`s each way', 'ms', cats.cpu);
  report.ratio('`serve`, attached: added latency per call', 'ms', attached.ms - bare.ms, ['supergateway', supergateway.ms - bare.ms], 0.25);
  report.reference('for scale: added latency of two `cat`s each way', 'ms', cats.ms - bare.ms);
}

/** The rules are on the server that is called, and none of them matches, so that a search through them has no early end. */
export async function crowd(report) {
  const small = { ...fixtureEntry(), tools: { exclude: cloudTools(3000).map(({ name }) => name) } };
  const among = (enabled) => callThrough(async (home) => {
    const gateway = await startAttached(home);
    await awaitConnected(home, enabled ? 201 : 1);
    return gateway;
  }, 'small__echo', { servers: { ...many(200, { ...tinyServer, enabled }), small } });
  const { plain, off, on } = await report.medians({ plain: callThrough(startAttached, 'small__echo'), off: among(false), on: among(true) });
  report.ratio('`serve`, attached: CPU per call with 3,000 name rules and 200 other servers, switched off', 'ms', off.cpu, ['the plain call', plain.cpu], 1.2);
  report.ratio('for scale: the same with the 200 running', 'ms', on.cpu, ['the plain call', plain.cpu]);
}

/** Memory is taken twice before the calls, since mcpproxy-go's peak comes later, from a search index that it always builds. */
const callAmongManyTools = (start) => () => withHome({ big: bigServer }, async (home) => {
  const tool = `big__${cloudTools(toolCount).at(-1).name}`;
  const gateway = await start(home, bigServer, 'big');
  assert.equal((await listWith(gateway.client, tool)).filter(({ name }) => name.startsWith('big__')).length, toolCount);
  const listed = sum(gateway.pids.map(proportionalMegabytes));
  await settledCpu(gateway.pids);
  const peak = sum(gateway.pids.map(peakMegabytes));
  return { listed, peak, ...await measureCalls(gateway, tool) };
});

export async function rival(report) {
  const { ours, theirs, oursBig, theirsBig } = await report.medians({
    ours: callThrough(startHttp, 'small__echo'),
    theirs: mcpproxy && callThrough(startMcpproxy, 'small__echo'),
    oursBig: callAmongManyTools(startHttp),
    theirsBig: mcpproxy && callAmongManyTools(startMcpproxy),
  });
  const name = mcpproxy ? `mcpproxy-go ${await mcpproxyVersion()}` : 'mcpproxy-go';
  report.ratio('`serve --http`: CPU per call', 'ms', ours.cpu, [name, theirs?.cpu], 0.5);
  report.ratio('`serve --http`: CPU per call with 3,300 tools', 'ms', oursBig.cpu, [name, theirsBig?.cpu], 0.5);
  report.ratio('`serve --http`: PSS as soon as they are listed', 'MB', oursBig.listed, [name, theirsBig?.listed], 0.5);
  report.ratio('`serve --http`: peak RSS with them, until it is at rest', 'MB', oursBig.peak, [name, theirsBig?.peak], 0.5);
}
