import { installed } from './installed.mjs';
import { mapValues, writeConfig } from './settings.mjs';

export const gemini = {
  name: 'gemini',
  accessName: 'gemini',
  hasRoots: true,
  prepare({ folder, project, servers, modelUrl, prompt }) {
    writeConfig(`${folder}/.gemini/trustedFolders.json`, { [project]: 'TRUST_FOLDER' });
    writeConfig(`${folder}/.gemini/settings.json`, {
      security: { auth: { selectedType: 'gemini-api-key' } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      mcpServers: mapValues(servers, ({ url, ...entry }) => ({ httpUrl: url, ...entry })),
    });
    return {
      command: installed('.bin/gemini'),
      args: ['-m', 'gemini-2.5-flash', '--approval-mode', 'yolo', '-p', prompt],
      env: { GEMINI_CLI_HOME: folder, GOOGLE_GEMINI_BASE_URL: modelUrl, GEMINI_API_KEY: 'dummy', GEMINI_CLI_NO_RELAUNCH: 'true' },
    };
  },
};
