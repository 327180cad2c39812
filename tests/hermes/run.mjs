// Runs one of the Python tests in this folder, with the Python that has Hermes.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { requirePythonProgram } from '../support/node/python.mjs';

const env = { ...process.env, PATCHBAY_SERVERS_PYTHON: requirePythonProgram('python-servers') };
const cwd = fileURLToPath(new URL('.', import.meta.url));
const { status } = spawnSync(requirePythonProgram('hermes'), ['-B', '-m', 'unittest', ...process.argv.slice(2)], { cwd, env, stdio: 'inherit' });
process.exit(status ?? 1);
