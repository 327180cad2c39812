import { installed } from './installed.mjs';
import { mapValues, writeConfig } from './settings.mjs';

const isTable = (value) => typeof value === 'object' && !Array.isArray(value);
const pairs = (table) => Object.entries(table).filter(([, value]) => value !== undefined).map(([key, value]) => `${key} = ${toml(value)}`);
const toml = (value) => isTable(value) ? `{ ${pairs(value).join(', ')} }` : JSON.stringify(value);

export const codex = {
  name: 'codex',
  accessName: 'codex',
  hasRoots: false,
  prepare({ folder, servers, modelUrl, prompt, patient }) {
    writeConfig(`${folder}/config.toml`, pairs({
      model: 'mock',
      model_provider: 'mock',
      model_providers: { mock: { name: 'mock', base_url: `${modelUrl}/v1`, env_key: 'MOCK_API_KEY' } },
      check_for_update_on_startup: false,
      analytics: { enabled: false },
      feedback: { enabled: false },
      features: { plugins: false },
      mcp_servers: mapValues(servers, ({ headers, ...entry }) => ({ ...entry, http_headers: headers, required: patient, default_tools_approval_mode: 'approve' })),
    }).join('\n'));
    return {
      command: installed('.bin/codex'),
      args: ['exec', '--skip-git-repo-check', prompt],
      env: { CODEX_HOME: folder, MOCK_API_KEY: 'dummy' },
    };
  },
};
