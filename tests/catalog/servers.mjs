// The catalog's entries that the command line asks for, and where their packages are kept.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { parse } from 'yaml';

const root = join(import.meta.dirname, '../..');
const catalog = parse(readFileSync(join(root, 'resources/catalog/servers.yaml'), 'utf8')).servers;
const ids = process.argv.slice(2);

const unknown = ids.filter((id) => !catalog.some((server) => server.id === id));
if (unknown.length > 0) {
  console.error(`The catalog has no server named: ${unknown.join(', ')}`);
  process.exit(2);
}

export const servers = catalog.filter((server) => ids.length === 0 || ids.includes(server.id));
export const caches = { npm: join(root, 'build/catalog/npm'), uv: join(root, 'build/catalog/uv') };

export const hasPackage = ({ entry }) => ['npx', 'uvx'].includes(entry.command);
export const packageOf = ({ entry }) => entry.args.find((argument) => !argument.startsWith('-'));
