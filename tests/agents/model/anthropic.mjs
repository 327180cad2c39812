import { matchesIn } from './strings.mjs';

/** The Messages API. Claude Code names its MCP tools in the text, and sends their definitions after a ToolSearch. */
export const anthropic = {
  path: /\/v1\/messages(\?|$)/,

  read({ tools = [], messages }) {
    const results = messages.flatMap((message) => message.content).filter((block) => block.type === 'tool_result');
    return {
      tools: tools.map(({ name, ...definition }) => ({ name, definition })),
      deferred: matchesIn(messages, /^mcp__[\w-]+$/gm),
      results: results.filter((block) => !block.tool_use_id.startsWith('load')).map(({ content, is_error }) => ({ content: withoutCopies(content), is_error })),
    };
  },

  load(id, names) {
    return this.call(id, { name: 'ToolSearch' }, { query: `select:${names.join()}`, max_results: names.length });
  },

  call: (id, { name }, given) =>
    message(id, { type: 'tool_use', id, name, input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(given) }, 'tool_use'),

  say: (text) => message('last', { type: 'text', text: '' }, { type: 'text_delta', text }, 'end_turn'),
};

/** Claude Code saves a picture under a random name, and tells the model that. */
const withoutCopies = (content) => JSON.parse(JSON.stringify(content).replace(/\[Image: source: [^\]]+\]/g, '[Image]'));

function message(id, block, delta, reason) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  return [
    { type: 'message_start', message: { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'mock', content: [], usage } },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: reason }, usage },
    { type: 'message_stop' },
  ];
}
