// Fills the caches of npx and uvx with the newest version of each package. A package's code runs only in a sandbox.
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';

import { fetchIntoSandbox } from './sandboxed.mjs';
import { caches, hasPackage, packageOf, servers } from './servers.mjs';

// Outside the checkout, so that npx does not take a package from a node_modules of ours.
const options = { cwd: tmpdir(), encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'], timeout: 600_000 };

// Each installs a package as its command would, and gives its version.
const fetchers = {
  npx(name) {
    const flags = ['--yes', '--ignore-scripts', '--loglevel=error', `--cache=${caches.npm}`, `--package=${name}`];
    // The first folder on the PATH is the node_modules/.bin of that installation.
    const version = `require(process.env.PATH.split(':')[0] + '/../${name}/package.json').version`;
    return execFileSync('npx', [...flags, '--', 'node', '--print', version], options);
  },
  uvx(name) {
    const flags = ['--quiet', '--no-build', '--no-python-downloads', `--cache-dir=${caches.uv}`, `--from=${name}`];
    // Without site, Python runs no .pth file of a package.
    const version = `import importlib.metadata as m, pathlib, sys
sys.path += map(str, pathlib.Path(sys.executable).parents[1].glob('lib/*/site-packages'))
print(m.version('${name}'))`;
    return execFileSync('uvx', [...flags, 'python', '-S', '-c', version], options);
  },
};

for (const server of servers.filter(hasPackage)) {
  const name = packageOf(server);
  try {
    console.log(`Fetched ${name} ${fetchers[server.entry.command](name).trim()}`);
    if (server.sandbox) fetchIntoSandbox(server);
  } catch (error) {
    console.error(`Could not fetch ${name}: ${server.entry.command} ended with ${error.code ?? error.signal ?? error.status}. ${error.stderr ?? ''}`);
    process.exitCode = 1;
  }
}
