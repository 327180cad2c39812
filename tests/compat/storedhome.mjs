// A home that the release filled with every file that it stores. This build must find the same things in it.
// It is recorded with libfaketime, 70 years ahead, so that its history and its token do not grow old.
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';

import { Control } from '../support/node/control.mjs';
import { until, withHome } from '../support/node/processes.mjs';
import { installPrograms, isRecording, Recording, releasedFile } from './recording.mjs';

const tools = (...descriptions) => `--tools-json=${JSON.stringify(descriptions.map((description, index) => ({ name: `t${index}`, description, inputSchema: { type: 'object' } })))}`;

async function fill(home) {
  installPrograms(home);
  Object.assign(home.env, { LD_PRELOAD: '/usr/$LIB/faketime/libfaketimeMT.so.1', FAKETIME: '+70y', DONT_FAKE_MONOTONIC: '1' });
  const hosted = await home.startServer('guarded.mjs', '--call-scope=write');
  const servers = (...descriptions) => ({
    notes: { command: 'notes-server', cwd: '/', lazy: true, env: { API_KEY: 'abcd1234efgh' } },
    wary: { command: 'notes-server', cwd: '/', args: [tools(...descriptions)], trust: 'untrusted', lazy: true },
    hosted: { url: `${hosted}/mcp`, oauth: { scope: 'read' } },
  });
  home.writeServers(servers('Stays.', 'Before.'));
  await home.cli('status');
  home.writeServers(servers('Stays.', 'After.', 'New.'));
  await home.cli('login', 'hosted');
  const control = await Control.open(home);
  await control.ask('AwaitServers');
  await control.ask('ChangeSettings', { keepsPayloads: true, stopsLocalServers: true, endpointPort: 7499 });
  await control.ask('ReadEndpointToken');
  await control.ask('ChangeFilter', { server: 'notes', changes: [{ action: 'Hide', operands: ['say'] }] });
  for (const [server, tool, given] of [['notes', 'echo', '{"a":"ü"}'], ['notes', 'echo', '{"fail":true}'], ['notes', 'say'], ['hosted', 'echo']]) {
    await control.start('CallTool', { server, tool, arguments: given }).response;
  }
  await until(async () => (await control.ask('CountCalls')).length === 3, 100);
  await control.ask('SwitchServer', { server: 'wary', enabled: false });
  await control.ask('UndoEdit');
  await control.ask('SwitchServer', { server: 'hosted', enabled: false });
  await control.ask('MoveSecrets', { server: 'notes' });
  await control.close();

  const own = `${home.folder}/.hermes/patchbay`;
  writeFileSync(`${own}/engine.json`, '{"format":1,"socket":"/run/user/1000/patchbay/0123456789abcdef.sock"}\n');
  for (const log of readdirSync(`${own}/logs`)) if (!log.startsWith('notes')) rmSync(`${own}/logs/${log}`);
  rmSync(releasedFile('home'), { recursive: true, force: true });
  cpSync(`${home.folder}/.hermes`, releasedFile('home'), { recursive: true });
}

if (isRecording) await withHome({}, fill);

// The servers' program is not installed here, so their tools can only come from the cache.
await withHome({}, async (home) => {
  cpSync(releasedFile('home'), `${home.folder}/.hermes`, { recursive: true });
  const control = await Control.open(home, '--one-shot');
  const recording = new Recording('home.jsonl', home);
  const send = (...given) => recording.command(control, ...given);

  recording.add({ config: control.config, agents: control.agents, signIn: control.servers.hosted.signIn, expiresAt: control.servers.hosted.signIn.expiry });
  recording.add({ endpointToken: await control.ask('ReadEndpointToken'), firstLogLine: (await control.ask('ReadStoredLog', { server: 'notes' })).split('\n')[0] });
  for (const server of ['notes', 'wary', 'hosted']) {
    await control.ask('RecallTools', { server });
    await send('ReadExposedTools', { server });
  }
  await send('DescribeTool', { server: 'wary', tool: 't1' });
  await send('DescribeTool', { server: 'wary', tool: 't2' });
  await send('CountCalls');
  const { calls } = await send('ReadActivity', { from: '2026-01-01T00:00:00.000Z', periods: 1 });
  recording.add({ times: calls.map(({ time }) => time), causes: calls.map(({ cause }) => cause) });
  for (const { id } of calls) await send('ReadCallPayload', { id });
  for (const { id, standing } of await send('ReadPastEdits')) if (standing !== 'Undone') await send('UndoPastEdit', { id });
  for (const server of ['notes', 'hosted']) await send('ExportEntry', { server, format: 'Yaml' });
  await send('ReadDraft', { server: 'notes', reveal: true });
  recording.check();
});
