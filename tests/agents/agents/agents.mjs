// An agent's `prepare` writes its settings into `folder`, and gives the `command`, `args` and `env` of one headless run.
// `allowed` names the servers whose tools it may call without asking.
// `accessName` is Patchbay's name for it, and `hasRoots` says whether it tells servers its folders.
export { claude } from './claude.mjs';
export { codex } from './codex.mjs';
export { copilot } from './copilot.mjs';
export { gemini } from './gemini.mjs';
export { opencode } from './opencode.mjs';
export { qwen } from './qwen.mjs';
