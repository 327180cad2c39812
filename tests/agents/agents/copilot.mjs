import { installed } from './installed.mjs';
import { mapValues, writeConfig } from './settings.mjs';

export const copilot = {
  name: 'copilot',
  accessName: 'copilot',
  hasRoots: false,
  prepare({ folder, servers, allowed, modelUrl, prompt }) {
    const mcpServers = mapValues(servers, (entry) => ({ type: entry.url ? 'http' : 'stdio', ...entry }));
    writeConfig(`${folder}/mcp-config.json`, { mcpServers });
    return {
      command: installed(`@github/copilot-linux-${process.arch}/copilot`),
      args: ['-p', prompt, '--disable-builtin-mcps', '--allow-all-mcp-server-instructions', ...allowed.map((name) => `--allow-tool=${name}`)],
      env: {
        COPILOT_HOME: folder,
        COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
        COPILOT_MODEL: 'mock',
        COPILOT_OFFLINE: 'true',
        COPILOT_AUTO_UPDATE: 'false',
      },
    };
  },
};
