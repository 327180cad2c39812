import { installed } from './installed.mjs';
import { mapValues, writeConfig } from './settings.mjs';

export const claude = {
  name: 'claude',
  accessName: 'claude-code',
  hasRoots: true,
  prepare({ folder, servers, allowed, modelUrl, prompt, patient }) {
    const mcpServers = mapValues(servers, (entry) => ({ type: entry.url ? 'http' : 'stdio', ...entry }));
    writeConfig(`${folder}/.claude.json`, { mcpServers });
    return {
      command: installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`),
      args: ['-p', prompt, '--allowedTools', allowed.map((name) => `mcp__${name}`).join()],
      env: {
        CLAUDE_CONFIG_DIR: folder,
        ANTHROPIC_BASE_URL: modelUrl,
        ANTHROPIC_API_KEY: 'dummy',
        DISABLE_AUTOUPDATER: '1',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        CLAUDE_CODE_MCP_STARTUP_WAIT_MS: patient ? '30000' : undefined,
      },
    };
  },
};
