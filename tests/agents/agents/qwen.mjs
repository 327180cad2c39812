import { installed } from './installed.mjs';
import { mapValues, writeConfig } from './settings.mjs';

export const qwen = {
  name: 'qwen',
  accessName: 'qwen',
  hasRoots: true,
  prepare({ folder, servers, modelUrl, prompt }) {
    writeConfig(`${folder}/settings.json`, {
      general: { enableAutoUpdate: false },
      privacy: { usageStatisticsEnabled: false },
      // It would have a second conversation with the model, about the first.
      memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false },
      mcpServers: mapValues(servers, ({ url, ...entry }) => ({ httpUrl: url, ...entry })),
    });
    return {
      command: installed('.bin/qwen'),
      args: ['--auth-type', 'openai', '--approval-mode', 'yolo', '-p', prompt],
      env: { QWEN_HOME: folder, OPENAI_BASE_URL: `${modelUrl}/v1`, OPENAI_API_KEY: 'dummy', OPENAI_MODEL: 'mock' },
    };
  },
};
