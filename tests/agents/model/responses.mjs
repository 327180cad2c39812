/** OpenAI's Responses API. Codex puts each server's tools into a namespace. */
export const responses = {
  path: /\/v1\/responses$/,

  read: ({ tools = [], input }) => ({
    tools: tools.filter((tool) => tool.type === 'namespace').flatMap(({ name: namespace, tools: members }) =>
      members.map(({ name, ...definition }) => ({ name: `${namespace}__${name}`, address: { namespace, name }, definition }))),
    results: input.filter((item) => item.type === 'function_call_output').map(({ output }) => withoutDuration(output)),
  }),

  call: (id, { address }, given) => response({ type: 'function_call', call_id: id, ...address, arguments: JSON.stringify(given) }),

  say: (text) => response({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }),
};

const withoutDuration = (output) => JSON.parse(JSON.stringify(output).replace(/Wall time: [\d.]+ seconds/, ''));

const response = (item) => [
  { type: 'response.created', response: { id: 'response' } },
  { type: 'response.output_item.done', item },
  { type: 'response.completed', response: { id: 'response' } },
];
