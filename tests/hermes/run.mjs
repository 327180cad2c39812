// Runs one of the Python tests in this folder, with the Python that has Hermes.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { requirePythonProgram } from '../support/node/python.mjs';

const canConfine = () => spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0;
if (process.argv[2] === 'test_sandbox' && !canConfine()) {
  console.log('This machine does not let bubblewrap run.');
  process.exit(77);
}

const env = { ...process.env, PATCHBAY_SERVERS_PYTHON: requirePythonProgram('python-servers') };
const cwd = fileURLToPath(new URL('.', import.meta.url));
const { status } = spawnSync(requirePythonProgram('hermes'), ['-B', '-m', 'unittest', ...process.argv.slice(2)], { cwd, env, stdio: 'inherit' });
process.exit(status ?? 1);
