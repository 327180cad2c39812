// A server on the official SDK that speaks revision 2026-07-28 and no other: on stdio, or with `http` on a port.
import { createServer } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const saying = (text) => ({ content: [{ type: 'text', text }] });

let hasGrown = false;
let handler;

function makeServer() {
  const server = new McpServer({ name: 'stateless', version: '2.0.0' }, { capabilities: { logging: {} } });
  server.registerTool('add', {
    description: 'Adds two numbers.',
    inputSchema: z.object({ a: z.number(), b: z.number() }),
    annotations: { readOnlyHint: true },
  }, async ({ a, b }, context) => {
    await context.mcpReq.log('warning', `adding ${a} and ${b}`);
    return saying(String(a + b));
  });
  server.registerTool('locate', {
    description: 'Works only if its argument is repeated in a header.',
    inputSchema: z.object({ region: z.string().meta({ 'x-mcp-header': 'Region' }) }),
  }, ({ region }) => saying(`in ${region}`));
  const addNewcomer = () => server.registerTool('newcomer', { description: 'Came later.' }, () => saying('here'));
  if (hasGrown) addNewcomer();
  server.registerTool('grow', { description: 'Adds a tool.' }, () => {
    hasGrown = true;
    if (handler) handler.notify.toolsChanged();
    else addNewcomer();
    return saying('grown');
  });
  server.registerResource('note', 'note:one', {}, (uri) => ({ contents: [{ uri: uri.href, text: 'A stateless note' }] }));
  return server;
}

if (process.argv[2] === 'http') {
  handler = createMcpHandler(makeServer, { legacy: 'reject' });
  createServer(toNodeHandler(handler)).listen(0, '127.0.0.1');
} else {
  serveStdio(makeServer, { legacy: 'reject' });
}
