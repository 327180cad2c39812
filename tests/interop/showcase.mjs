// A stdio server on the official SDK with one of everything, under the names that the conformance suite asks for.
// `showcase.mjs REVISION` speaks that revision's era and no other.
import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { createRequestStateCodec, inputRequired, ResourceNotFoundError, Server } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

const text = (words) => ({ type: 'text', text: words });
const saying = (value) => ({ content: [text(typeof value === 'string' ? value : JSON.stringify(value))] });
const image = { type: 'image', data: btoa('\x89PNG\r\n\x1a\n'), mimeType: 'image/png' };
const embedded = (uri) => ({ type: 'resource', resource: { uri, mimeType: 'text/plain', text: 'Enclosed.' } });
const fromUser = (...contents) => ({ messages: contents.map((content) => ({ role: 'user', content })) });

const formOf = (properties, message = 'Please fill this in.') => ({ method: 'elicitation/create', params: { message, requestedSchema: { type: 'object', properties } } });
const askFor = (field, type = 'string') => formOf({ [field]: { type } });
const sample = (prompt) => inputRequired.createMessage({ ...fromUser(text(prompt)), maxTokens: 100 });
const states = createRequestStateCodec({ key: randomBytes(32) });

/** Asks until each request has its response, then reports the responses. */
const asking = (inputRequests, report = saying) => ({ inputResponses = {} }) =>
  Object.keys(inputRequests).every((key) => inputResponses[key]) ? report(inputResponses) : inputRequired({ inputRequests });

/** Asks round after round, and counts them in a signed state. */
const inRounds = (...rounds) => async ({ requestState }) => {
  const done = requestState() ?? 0;
  return done === rounds.length ? saying('state-ok') : inputRequired({ inputRequests: rounds[done], requestState: await states.mint(done + 1) });
};

const choices = [1, 2, 3].map((number) => `option${number}`);
const titled = choices.map((choice) => ({ const: choice, title: choice.toUpperCase() }));
let cancellations = 0;

async function inThreeSteps(step) {
  for (const percent of [0, 50, 100]) {
    await step(percent);
    await pause(50);
  }
  return saying('Finished.');
}

async function grow(list, announce) {
  list[`newcomer_${Object.keys(list).length}`] = () => saying('Here.');
  await announce();
  return saying('Grown.');
}

const prompts = {
  test_simple_prompt: () => fromUser(text('Say something.')),
  test_prompt_with_arguments: (_, { arg1, arg2 }) => fromUser(text(`Compare ${arg1} with ${arg2}.`)),
  test_prompt_with_embedded_resource: (_, { resourceUri }) => fromUser(embedded(resourceUri), text('Read this.')),
  test_prompt_with_image: () => fromUser(image, text('Describe this.')),
  test_input_required_result_prompt: asking({ user_context: askFor('context') }, (responses) => fromUser(text(JSON.stringify(responses)))),
};

const tools = {
  test_simple_text: () => saying('Plain words.'),
  test_image_content: () => ({ content: [image] }),
  test_audio_content: () => ({ content: [{ type: 'audio', data: btoa('RIFF'), mimeType: 'audio/wav' }] }),
  test_embedded_resource: () => ({ content: [embedded('test://enclosed')] }),
  test_multiple_content_types: () => ({ content: [text('Three kinds.'), image, embedded('test://enclosed')] }),
  test_error_handling: () => ({ ...saying('This one always fails.'), isError: true }),
  test_tool_with_logging: ({ log }) => inThreeSteps((percent) => log('info', `At ${percent}%`)),
  test_logging_tool: (request) => tools.test_tool_with_logging(request),
  test_tool_with_progress: ({ notify, _meta: { progressToken } = {} }) => inThreeSteps((progress) =>
    progressToken !== undefined && notify({ method: 'notifications/progress', params: { progressToken, progress, total: 100 } })),
  test_sampling: (request, { prompt }) => asking({ reply: sample(prompt) })(request),
  test_elicitation: (request, { message }) => asking({ user: formOf({ username: { type: 'string' }, email: { type: 'string' } }, message) })(request),
  test_elicitation_sep1034_defaults: asking({
    form: formOf({
      name: { type: 'string', default: 'John Doe' },
      age: { type: 'integer', default: 30 },
      score: { type: 'number', default: 95.5 },
      status: { type: 'string', enum: ['active', 'inactive', 'pending'], default: 'active' },
      verified: { type: 'boolean', default: true },
    }),
  }),
  test_elicitation_sep1330_enums: asking({
    form: formOf({
      untitledSingle: { type: 'string', enum: choices },
      titledSingle: { type: 'string', oneOf: titled },
      legacyEnum: { type: 'string', enum: choices, enumNames: titled.map(({ title }) => title) },
      untitledMulti: { type: 'array', items: { type: 'string', enum: choices } },
      titledMulti: { type: 'array', items: { anyOf: titled } },
    }),
  }),
  test_streaming_elicitation: asking({ user_name: askFor('name') }),
  test_missing_capability: asking({ reply: sample('Anything.') }),
  test_input_required_result_elicitation: asking({ user_name: askFor('name') }),
  test_input_required_result_sampling: asking({ capital_question: sample('Name a capital.') }),
  test_input_required_result_list_roots: asking({ client_roots: inputRequired.listRoots() }),
  test_input_required_result_request_state: inRounds({ confirm: askFor('ok', 'boolean') }),
  test_input_required_result_tampered_state: inRounds({ confirm: askFor('ok', 'boolean') }),
  test_input_required_result_multiple_inputs: inRounds({ user_name: askFor('name'), greeting: sample('Greet.'), client_roots: inputRequired.listRoots() }),
  test_input_required_result_multi_round: inRounds({ step1: askFor('name') }, { step2: askFor('color') }),
  test_input_required_result_capabilities(request) {
    const { sampling, elicitation } = request.envelope['io.modelcontextprotocol/clientCapabilities'];
    return asking({ ...(sampling && { reply: sample('Anything.') }), ...(elicitation && { user_name: askFor('name') }) })(request);
  },
  test_trigger_tool_change: (_, __, server) => grow(tools, () => server.sendToolListChanged()),
  test_trigger_prompt_change: (_, __, server) => grow(prompts, () => server.sendPromptListChanged()),
  touch_resource: (_, __, server) => server.sendResourceUpdated({ uri: 'test://watched-resource' }).then(() => saying('Touched.')),
  async wait_for_cancel(request) {
    request.signal.addEventListener('abort', () => cancellations++);
    await tools.test_tool_with_progress(request);
    return new Promise(() => {});
  },
  count_cancellations: () => saying(cancellations),
};

const resources = {
  'test://static-text': { mimeType: 'text/plain', text: 'Words that never change.' },
  'test://static-binary': { mimeType: image.mimeType, blob: image.data },
  'test://watched-resource': { mimeType: 'text/plain', text: 'Words that may change.' },
};

function read(uri) {
  const [, id] = /^test:\/\/template\/(\w+)\/data$/.exec(uri) ?? [];
  const content = id ? { mimeType: 'application/json', text: JSON.stringify({ id }) } : resources[uri];
  if (!content) throw new ResourceNotFoundError(uri);
  return { contents: [{ uri, ...content }] };
}

const described = (names, more) => names.map((name) => ({ name, description: `Shows ${name}.`, ...more(name) }));

function makeServer() {
  const changing = { listChanged: true };
  const server = new Server({ name: 'showcase', version: '1.0.0' }, {
    capabilities: { tools: changing, prompts: changing, resources: { ...changing, subscribe: true }, completions: {}, logging: {} },
    requestState: { verify: states.verify },
  });
  const handlers = {
    'tools/list': () => ({ tools: described(Object.keys(tools), () => ({ inputSchema: { type: 'object' } })) }),
    'tools/call': ({ params }, { mcpReq }) => tools[params.name](mcpReq, params.arguments ?? {}, server),
    'prompts/list': () => ({ prompts: described(Object.keys(prompts), () => ({})) }),
    'prompts/get': ({ params }, { mcpReq }) => prompts[params.name](mcpReq, params.arguments ?? {}),
    'resources/list': () => ({ resources: described(Object.keys(resources), (uri) => ({ uri })) }),
    'resources/templates/list': () => ({ resourceTemplates: described(['data'], () => ({ uriTemplate: 'test://template/{id}/data' })) }),
    'resources/read': ({ params }) => read(params.uri),
    'resources/subscribe': () => ({}),
    'resources/unsubscribe': () => ({}),
    'completion/complete': ({ params }) => ({ completion: { values: [`${params.argument.value}is`] } }),
  };
  for (const [method, handler] of Object.entries(handlers)) server.setRequestHandler(method, handler);
  return server;
}

if (process.argv[2] === '2026-07-28') serveStdio(makeServer, { legacy: 'reject' });
else await makeServer().connect(new StdioServerTransport());
