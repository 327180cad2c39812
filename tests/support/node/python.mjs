import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A program of the virtual environment build/NAME. Without that, the test is skipped; in CI it fails. */
export function requirePythonProgram(environment, program = 'python') {
  const folder = fileURLToPath(new URL(`../../../build/${environment}`, import.meta.url));
  if (existsSync(`${folder}/.installed`)) return `${folder}/bin/${program}`;
  console.log(`This test needs build/${environment}, which tests/run.sh installs with Python 3.11 to 3.13, from PyPI.`);
  process.exit(process.env.CI ? 1 : 77);
}
