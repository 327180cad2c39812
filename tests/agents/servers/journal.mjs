// Reads what tee.mjs wrote.

const messagesIn = (journal) => journal.split('\n').filter(Boolean).map((entry) => JSON.parse(entry))
  .map(({ pid, direction, line }) => ({ pid, direction, ...JSON.parse(line) }));

/** The tool calls that a server received, each with the roots that its process had been given last. */
export function callsIn(journal) {
  const rootsOf = new Map();
  const calls = [];
  for (const { pid, method, params, result } of messagesIn(journal).filter(({ direction }) => direction === 'in')) {
    if (result?.roots) rootsOf.set(pid, result.roots);
    if (method === 'tools/call') calls.push({ name: params.name, given: params.arguments, roots: rootsOf.get(pid) });
  }
  return calls;
}

export const processCountIn = (journal) => new Set(messagesIn(journal).map(({ pid }) => pid)).size;

export const instructionsIn = (journal) => messagesIn(journal).find(({ result }) => result?.instructions)?.result.instructions;
