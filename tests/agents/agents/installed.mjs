import { fileURLToPath } from 'node:url';

/** A file of the packages that run.sh installed. */
export const installed = (path) => fileURLToPath(new URL(`../node_modules/${path}`, import.meta.url));
