// An agent's `prepare` writes its settings into `folder`, and gives the `command`, `args` and `env` of one headless run.
export { claude } from './claude.mjs';
export { codex } from './codex.mjs';
export { gemini } from './gemini.mjs';
export { opencode } from './opencode.mjs';
