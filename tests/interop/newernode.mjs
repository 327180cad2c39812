import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** On an older Node, runs this script again on the one in build/ and ends with it. Without that, the test is skipped. */
export function continueOnNode(majorVersion) {
  if (parseInt(process.versions.node, 10) >= majorVersion) return;
  const node = fileURLToPath(new URL('../../build/node24/bin/node', import.meta.url));
  if (existsSync(node)) process.exit(spawnSync(node, process.argv.slice(1), { stdio: 'inherit' }).status ?? 1);
  console.log(`This test needs Node ${majorVersion}. tests/run.sh installs a newer one where micromamba is on the PATH.`);
  process.exit(process.env.CI ? 1 : 77);
}
