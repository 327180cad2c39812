/** OpenAI's Chat Completions API. */
export const chat = {
  path: /\/v1\/chat\/completions$/,

  read: ({ tools = [], messages }) => ({
    tools: tools.map(({ function: { name, ...definition } }) => ({ name, definition })),
    results: turnsOf(messages).filter(([first]) => first?.role === 'tool').map((turn) => turn.map((message) => message.content)),
  }),

  call: (id, { name }, given) =>
    completion({ tool_calls: [{ index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(given) } }] }, 'tool_calls'),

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

const completion = (delta, reason) => [
  { id: 'completion', choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
  { id: 'completion', choices: [{ index: 0, delta: {}, finish_reason: reason }] },
];
