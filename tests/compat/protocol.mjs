// A conversation that uses every method of control protocol 1, against the one that the release had.
import { Control } from '../support/node/control.mjs';
import { until, withHome } from '../support/node/processes.mjs';
import { installPrograms, Recording } from './recording.mjs';

await withHome({}, async (home) => {
  installPrograms(home);
  const hosted = await home.startServer('guarded.mjs');
  home.writeServers({
    notes: { command: 'notes-server', args: ['--capabilities=tools,resources,prompts'], env: { API_KEY: 'abcd1234efgh' } },
    forms: { command: 'notes-server', args: ['--elicit'], trust: 'untrusted' },
    hosted: { url: `${hosted}/mcp` },
  });
  const control = await Control.open(home);
  const recording = new Recording('protocol.jsonl', home);
  const send = (...given) => recording.command(control, ...given);
  const answer = async (command, topic, given) => send('AnswerQuestion', { id: (await command.question(topic)).id, answer: await given() });
  const cancel = (command) => control.notify('cancel', { id: command.id });
  const notes = { server: 'notes' };

  recording.add({ hello: control.hello.result, notification: control.heard.find(({ method }) => method === 'link') });
  for (const method of ['ping', 'AwaitConfig', 'AwaitServers', 'Reconnect', 'ReplaceEngine', 'NoSuchMethod']) await send(method);
  await until(() => control.servers.notes.prompts === 2);
  recording.add({ config: control.config, agents: control.agents, states: Object.values(control.servers).map(({ name, state }) => [name, state]) });
  control.notify('acknowledge', { inStep: false });
  const snapshots = () => control.heard.filter(({ params }) => params.isSnapshot);
  recording.add(await until(() => snapshots()[1]).then(({ params }) => ({ snapshot: { ...params, grownLogs: params.grownLogs.slice(0, 0) } })));

  await send('RecallTools', notes);
  await send('DescribeTool', { ...notes, tool: 'echo' });
  await send('DescribeTool', { server: 'nobody', tool: 'echo' });
  recording.add({ method: 'ReadLog', lines: await control.ask('ReadLog', { ...notes, from: 1 }) });
  recording.add({ method: 'ReadStoredLog', text: await control.ask('ReadStoredLog', notes) });
  recording.add({ method: 'ReadEndpointToken', token: await control.ask('ReadEndpointToken') });
  await send('ProbeServer', notes);
  await send('ReadExposedTools', notes);

  await send('ChangeSettings', { keepsPayloads: true, endpointPort: 7411 });
  await send('CallTool', { ...notes, tool: 'wait', arguments: '{"ms":200}' });
  await send('CallTool', { server: 'forms', tool: 'say', takesQuestions: true }, async (command) => {
    await answer(command, 'ApprovalQuestion', () => ({ ApprovalAnswer: { approved: true } }));
    await answer(command, 'InputQuestion', () => ({ InputAnswer: { action: 'Accept', content: '{"name":"a"}' } }));
  });
  const terms = { id: 'one', name: 'an agent', capabilities: '{"elicitation":{}}' };
  await send('ForwardRequest', { ...notes, method: 'resources/read', params: '{"uri":"note:1"}', terms });
  await send('ForwardRequest', { server: 'forms', method: 'tools/call', tool: 'echo', terms },
    (command) => answer(command, 'AgentQuestion', () => ({ AgentAnswer: { json: '{"action":"decline"}' } })));
  await send('AttachAgent', { agent: { id: 'one', name: 'an agent', transport: 'Http', since: '2026-01-01T00:00:00.000Z' } }, async (command) => {
    recording.add({ agents: await until(() => control.agents.agents.length > 0 && control.agents.agents) });
    cancel(command);
  });
  await send('AttendQuestions', {}, cancel);
  await send('AcceptTools', { server: 'forms', revision: control.servers.forms.tools.revision });
  await send('AwaitTraffic', notes);
  await until(async () => (await control.ask('CountCalls')).length === 3, 100);
  await send('CountCalls');
  await send('ReadActivity', { from: '2026-01-01T00:00:00.000Z', periods: 1, search: 'wait' });
  await send('ReadCallPayload', { id: 1 });

  await send('SignIn', { server: 'hosted', method: 'Paste' }, async (command) => {
    await answer(command, 'PortQuestion', () => ({ PortAnswer: { port: 4321 } }));
    await answer(command, 'CallbackQuestion', async () => {
      const approval = await fetch((await command.question('CallbackQuestion')).topic.CallbackQuestion.link, { redirect: 'manual' });
      return { CallbackAnswer: { query: new URL(approval.headers.get('location')).search.slice(1) } };
    });
  });
  await send('SignIn', { server: 'hosted', method: 'DeviceCode' });
  await send('SignOut', { server: 'hosted' });
  await send('ChangeOAuth', { server: 'hosted', change: { clientName: 'Mine' } });

  const edit = { draft: { name: 'added', command: 'notes-server', arguments: ['--bare=1'], environment: [['A', 'b']], callTimeout: '30' } };
  for (const method of ['PreviewDraft', 'ProbeDraft', 'SaveServer']) await send(method, { edit });
  await send('ReadDraft', notes);
  await send('ExportEntry', { server: 'added', format: 'Yaml' });
  await send('CheckUp');
  await send('MoveSecrets', notes);
  await send('TightenModes');
  await send('ChangeFilter', { ...notes, changes: [{ action: 'Hide', operands: ['say'] }] });
  await send('SwitchServer', { ...notes, enabled: false });
  await send('UndoEdit');
  await send('RemoveServer', { server: 'added' });
  await send('UndoPastEdit', { id: (await send('ReadPastEdits'))[0].id });
  await send('RestartServer', notes);
  await send('Reload');
  await send('AwaitLastClient');
  recording.check();
});
