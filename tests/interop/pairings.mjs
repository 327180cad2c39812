// The official SDK's client through the endpoint, in each era, to a server of each era, over each transport.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { Endpoint } from './endpoint.mjs';
import { continueOnNode } from './newernode.mjs';

continueOnNode(20);
const { Client, LOG_LEVEL_META_KEY, StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client');
const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');

const stateless = '2026-07-28';
const revisions = ['2025-11-25', stateless];
const watched = 'test://watched-resource';

async function until(holds, what) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 600, `Waited in vain for ${what}`);
    await pause(50);
  }
}

const transports = {
  stdio: (endpoint) => new StdioClientTransport(endpoint.commandFor('serve', '--private')),
  async http(endpoint) {
    const { command, args, env } = endpoint.commandFor('token');
    const headers = { Authorization: `Bearer ${execFileSync(command, args, { env, encoding: 'utf8' }).trim()}` };
    return new StreamableHTTPClientTransport(await endpoint.serveHttp(), { requestInit: { headers } });
  },
};

function makeClient(revision, heard) {
  const client = new Client({ name: 'sdk', version: '1.0.0' }, {
    capabilities: { sampling: {}, elicitation: { form: {} }, roots: {} },
    versionNegotiation: { mode: revision === stateless ? { pin: stateless } : 'legacy' },
  });
  client.setRequestHandler('roots/list', () => ({ roots: [{ uri: 'file:///project' }] }));
  client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { name: 'typed' } }));
  client.setRequestHandler('sampling/createMessage', () => ({ role: 'assistant', model: 'any', content: { type: 'text', text: 'sampled' } }));
  for (const name of ['message', 'tools/list_changed', 'prompts/list_changed', 'resources/updated']) {
    client.setNotificationHandler(`notifications/${name}`, ({ params }) => heard.push([name, params?.data ?? params?.uri].join(' ').trim()));
  }
  return client;
}

async function useEverything(client, revision, heard) {
  const call = async (name, options, more) => (await client.callTool({ name: `show__${name}`, arguments: {}, ...more }, options)).content[0].text;
  const toolNames = async () => (await client.listTools()).tools.map(({ name }) => name);
  assert.equal(client.getNegotiatedProtocolVersion(), revision);

  assert.ok((await toolNames()).includes('show__read_resource'));
  assert.equal(await call('test_simple_text'), 'Plain words.');
  await assert.rejects(call('absent'), { code: -32602 });

  assert.equal((await client.listResources()).resources.length, 3);
  assert.equal((await client.listResourceTemplates()).resourceTemplates[0].uriTemplate, 'test://template/{id}/data');
  assert.equal((await client.readResource({ uri: 'test://template/7/data' })).contents[0].text, '{"id":"7"}');
  const prompt = (await client.listPrompts()).prompts[1].name;
  assert.equal((await client.getPrompt({ name: prompt, arguments: { arg1: 'a', arg2: 'b' } })).messages[0].content.text, 'Compare a with b.');
  assert.deepEqual((await client.complete({ ref: { type: 'ref/prompt', name: prompt }, argument: { name: 'arg1', value: 'Par' } })).completion.values, ['Paris']);

  const steps = [];
  await call('test_tool_with_progress', { onprogress: ({ progress }) => steps.push(progress) });
  assert.deepEqual(steps, [0, 50, 100]);
  await call('test_tool_with_logging', {}, revision === stateless && { _meta: { [LOG_LEVEL_META_KEY]: 'info' } });
  await until(() => heard.length >= 3, 'the log');
  assert.deepEqual(heard, ['message At 0%', 'message At 50%', 'message At 100%']);

  assert.match(await call('test_input_required_result_elicitation'), /"name":"typed"/);
  assert.match(await call('test_input_required_result_sampling'), /sampled/);
  assert.match(await call('test_input_required_result_list_roots'), /file:\/\/\/project/);
  assert.equal(await call('test_input_required_result_multiple_inputs'), 'state-ok');
  assert.equal(await call('test_input_required_result_multi_round'), 'state-ok');

  if (revision === stateless) await client.listen({ toolsListChanged: true, promptsListChanged: true, resourceSubscriptions: [watched] });
  else await client.subscribeResource({ uri: watched });
  await until(async () => await call('touch_resource') && heard.includes(`resources/updated ${watched}`), 'the resource');
  await call('test_trigger_prompt_change');
  await call('test_trigger_tool_change');
  await until(() => heard.includes('tools/list_changed') && heard.includes('prompts/list_changed'), 'the changed lists');
  assert.ok((await toolNames()).some((name) => name.startsWith('show__newcomer')));

  const stop = new AbortController();
  await assert.rejects(call('wait_for_cancel', { signal: stop.signal, onprogress: () => stop.abort() }));
  await until(async () => await call('count_cancellations') === '1', 'the cancellation');
}

for (const [transport, open] of Object.entries(transports)) {
  for (const [ofAgent, ofServer] of revisions.flatMap((one) => revisions.map((other) => [one, other]))) {
    test(`an agent of ${ofAgent} uses a server of ${ofServer} over ${transport}`, async () => {
      const endpoint = new Endpoint(ofServer);
      const heard = [];
      const client = makeClient(ofAgent, heard);
      try {
        await client.connect(await open(endpoint));
        await useEverything(client, ofAgent, heard);
      } finally {
        await client.close();
        await endpoint.close();
      }
    });
  }
}
