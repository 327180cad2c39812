import { installed } from './installed.mjs';
import { mapValues, writeConfig } from './settings.mjs';

const entryOf = ({ command, args, env, url, headers }) => url ? { type: 'remote', url, headers } : { type: 'local', command: [command, ...args], environment: env };

export const opencode = {
  name: 'opencode',
  accessName: 'opencode',
  hasRoots: true,
  prepare({ folder, servers, modelUrl, prompt }) {
    writeConfig(`${folder}/opencode/opencode.json`, {
      model: 'mock/mock',
      autoupdate: false,
      provider: { mock: { npm: '@ai-sdk/openai-compatible', options: { baseURL: `${modelUrl}/v1`, apiKey: 'dummy' }, models: { mock: {} } } },
      mcp: mapValues(servers, entryOf),
    });
    return {
      command: installed(`opencode-linux-${process.arch}/bin/opencode`),
      args: ['run', '--title', 'check', prompt],
      env: {
        XDG_CONFIG_HOME: folder,
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
        OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
        npm_config_offline: 'true',
      },
    };
  },
};
