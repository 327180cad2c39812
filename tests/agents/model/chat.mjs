import { matchesIn } from './strings.mjs';

/**
 * OpenAI's Chat Completions API. Qwen Code names its MCP tools in the text, gives their definitions as the result of its
 * `tool_search`, and has them called through its `tool_call`.
 */
export const chat = {
  path: /\/v1\/chat\/completions$/,
  maxLoaded: 20,

  read({ tools = [], messages }) {
    const { loads = [], calls = [] } = Object.groupBy(turnsOf(messages).filter(([first]) => first?.role === 'tool'),
      ([first]) => first.tool_call_id.startsWith('load') ? 'loads' : 'calls');
    const loaded = matchesIn(loads, /(?<=<function>).*(?=<\/function>)/g).map((text) => JSON.parse(text));
    return {
      tools: [
        ...tools.map(({ function: { name, ...definition } }) => ({ name, definition })),
        ...loaded.map(({ name, ...definition }) => ({ name, definition, isDeferred: true })),
      ],
      deferred: matchesIn(messages, /(?<=^- ")mcp__[\w-]+(?=")/gm),
      results: calls.map((turn) => turn.map((message) => message.content)),
    };
  },

  load: (id, names) => toolCall(id, 'tool_search', { query: `select:${names.join()}`, max_results: names.length }),

  call: (id, { name, isDeferred }, given) => isDeferred ? toolCall(id, 'tool_call', { name, arguments: given }) : toolCall(id, name, given),

  say: (text) => completion({ content: text }, 'stop'),
};

/** What lies between the model's own messages. A tool's picture follows its result, in a message of the user. */
function turnsOf(messages) {
  const turns = [[]];
  for (const message of messages) {
    if (message.role === 'assistant') turns.push([]);
    else turns.at(-1).push(message);
  }
  return turns;
}

const toolCall = (id, name, given) =>
  completion({ tool_calls: [{ index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(given) } }] }, 'tool_calls');

const completion = (delta, reason) => [
  { id: 'completion', choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
  { id: 'completion', choices: [{ index: 0, delta: {}, finish_reason: reason }] },
];
