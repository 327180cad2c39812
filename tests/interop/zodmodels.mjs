// A server on the official SDK whose tool takes nested zod objects, and answers with what it was given.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

// An id makes zod write a `$ref`.
const speed = z.enum(['slow', 'fast']).meta({ id: 'Speed' });
const address = z.object({ city: z.string(), country: z.string().default('NO') }).meta({ id: 'Address' });
const line = z.object({
  product: z.string(),
  count: z.int().positive().default(1),
  get parts() {
    return z.array(line).optional();
  },
});
const order = z.object({
  id: z.int(),
  speed: speed.describe('How soon it ships.'),
  ship_to: address,
  bill_to: address.nullish(),
  lines: z.array(line),
  note: z.string().nullable(),
});

serveStdio(() => {
  const server = new McpServer({ name: 'orders', version: '1.0.0' });
  server.registerTool('place', { description: 'Places an order.', inputSchema: z.object({ order }) },
    (given) => ({ content: [{ type: 'text', text: JSON.stringify(given.order) }] }));
  return server;
});
