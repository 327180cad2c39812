/** The Gemini API. */
export const google = {
  path: /:streamGenerateContent/,

  read: ({ tools = [], contents }) => ({
    tools: tools.flatMap((group) => group.functionDeclarations ?? []).map(({ name, ...definition }) => ({ name, definition })),
    results: contents.filter(({ parts }) => parts.some((part) => part.functionResponse))
      .map(({ parts }) => parts.map((part) => part.functionResponse?.response ?? part)),
  }),

  call: (id, { name }, args) => candidate({ functionCall: { id, name, args } }),

  say: (text) => candidate({ text }),
};

const candidate = (part) => [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
