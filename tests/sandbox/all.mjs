// Start this with isolate.sh.
import './files.mjs';
import './network.mjs';
import './packages.mjs';
import './process.mjs';
import './servers.mjs';
