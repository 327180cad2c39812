// 16 agents call through one engine while its servers are killed, hang, flood and change their tools, and its config is
// rewritten. Each call must get its own answer, once. Memory, descriptors and processes must stay flat.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { HttpClient, portOf, StdioClient } from '../support/node/clients.mjs';
import { commandLineOf, descriptorCount, familyOf, fixture, fixtureEntry, program, residentMegabytes, seededRandom, sum, until, withHome } from '../support/node/processes.mjs';

const callCount = Number(process.env.CALLS ?? 100_000);
const stages = 10;
const random = seededRandom(7);
const pick = (list) => list[Math.floor(random() * list.length)];

/** Each round restarts "victim", which also ends its wait for a retry, and switches or filters "fickle". */
const serversOf = (home, url, round) => ({
  steady: fixtureEntry(),
  hosted: { url },
  victim: fixtureEntry('--victim', `--round=${round >> 2}`),
  hanging: { ...fixtureEntry(`--hold=${home.folder}/hold`), timeout: 0.3 },
  flooding: fixtureEntry('--flood=20000'),
  fickle: { ...fixtureEntry(), enabled: round % 8 !== 3, tools: { exclude: round % 2 ? ['delete_*'] : ['say'] } },
});

async function connectAgents(home) {
  const endpoint = home.start(program('patchbay-cli'), ['serve', '--http', '0', '--no-token']);
  const port = await until(() => portOf(endpoint));
  const agents = Array.from({ length: 16 }, (_, index) => (index < 4 ? new HttpClient(port) : new StdioClient(home.start(program('patchbay-cli'), ['serve']))));
  await Promise.all(agents.map((agent, index) => agent.greet(`agent ${index}`)));
  return { agents, pids: [endpoint.pid, ...agents.slice(4).map(({ child }) => child.pid)] };
}

await withHome({}, async (home) => {
  const hosted = home.start(process.execPath, ['--import', fixture('loopback.mjs'), fixture('http.mjs')]);
  const url = `http://127.0.0.1:${/\d+/.exec((await once(hosted.stdout, 'data'))[0])}/mcp`;
  home.writeServers(serversOf(home, url, 0));
  const engine = await home.startDaemon();
  const { agents, pids } = await connectAgents(home);
  const tally = { calls: 0, succeeded: 0, refused: 0, kills: 0, rounds: 0 };

  async function misbehave(isOver) {
    while (!isOver()) {
      const round = ++tally.rounds;
      home.writeServers(serversOf(home, url, round));
      if (round % 4 === 0) writeFileSync(`${home.folder}/hold`, '');
      await pause(350);
      rmSync(`${home.folder}/hold`, { force: true });
      const victim = familyOf(engine.pid).find((pid) => commandLineOf(pid).includes('--victim'));
      if (victim && round % 2) tally.kills += process.kill(victim, 'SIGKILL');
      await pick(agents).call('fickle__grow', { name: `new${round}` });
      await pick(agents).listTools();
    }
  }

  async function work(agent, end) {
    while (tally.calls < end) {
      const number = ++tally.calls;
      const server = pick(['steady', 'hosted', 'victim', 'hanging', 'flooding', 'fickle']);
      const { result, error } = await agent.call(`${server}__echo`, { number });
      const succeeded = result && !result.isError;
      if (succeeded) assert.equal(result.content[0].text, `{"number":${number}}`);
      else assert.ok(['victim', 'hanging', 'fickle'].includes(server), JSON.stringify(result ?? error));
      tally[succeeded ? 'succeeded' : 'refused']++;
    }
  }

  // A call that is never answered would hold its stage up.
  const watchdog = setTimeout(() => assert.fail(`${tally.calls - tally.succeeded - tally.refused} calls have had no answer`), 300_000).unref();
  const samples = [];
  for (let stage = 1; stage <= stages; stage++) {
    let isOver = false;
    watchdog.refresh();
    const calling = Promise.all(agents.map((agent) => work(agent, (stage * callCount) / stages))).finally(() => (isOver = true));
    await Promise.all([calling, misbehave(() => isOver)]);

    // Each sample is taken with the same servers running.
    home.writeServers(serversOf(home, url, 4000 * stage));
    await pause(1000);
    await home.cli('status');
    samples.push({
      engineMegabytes: Math.round(residentMegabytes(engine.pid)),
      endpointMegabytes: Math.round(sum(pids.map(residentMegabytes))),
      descriptors: sum([engine.pid, ...pids].map(descriptorCount)),
      processes: familyOf(engine.pid).length,
    });
  }

  console.table(samples);
  console.log(`soak: ${JSON.stringify(tally)}`);
  assert.deepEqual(agents.flatMap(({ strays }) => strays), []);
  assert.equal(tally.succeeded + tally.refused, callCount);
  assert.ok(tally.kills > 0 && tally.refused > 0, 'The servers did not misbehave');
  // The bounded logs fill up during the first stages.
  for (const key of Object.keys(samples[0])) {
    const settled = Math.max(...samples.slice(0, stages / 2).map((sample) => sample[key]));
    assert.ok(samples.at(-1)[key] <= 1.1 * settled, `${key} grew from ${settled} to ${samples.at(-1)[key]}`);
  }
});
process.exit(0);
