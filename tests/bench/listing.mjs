// From launch to 3,300 tools, beside the bare server, Inspector's CLI and supergateway.
import assert from 'node:assert/strict';
import { peakMegabytes, sum, withHome } from '../support/node/processes.mjs';
import { settledCpu } from './cpu.mjs';
import { startPrivate } from './patchbay.mjs';
import { bigServer, inspectorArguments, listBare, startSupergateway, toolCount } from './peers.mjs';

const listThrough = (start) => () => withHome({ big: bigServer }, async (home) => {
  const started = performance.now();
  const gateway = await start(home, bigServer);
  assert.equal((await gateway.client.listTools()).length, toolCount);
  const ms = performance.now() - started;
  await settledCpu(gateway.pids); // What is put off, such as writing the cache, counts towards the peak too.
  return { ms, megabytes: sum(gateway.pids.map(peakMegabytes)) };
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
  report.ratio('`serve --private`: launch to 3,300 tools listed, no cache', 'ms', serve.ms, ['the bare server', bare.ms], 1.5);
  report.ratio('`serve --private`: peak RSS with them', 'MB', serve.megabytes, ['supergateway', supergateway.megabytes], 0.4);
}
