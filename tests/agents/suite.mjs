// Start this with run.sh, which keeps the agents from the network and from the user's settings.
import { scenarioCount } from './scenario.mjs';
import './scenarios/calls.mjs';
import './scenarios/oddvalues.mjs';
import './scenarios/firstrequest.mjs';
import './scenarios/roots.mjs';
import './scenarios/projects.mjs';
import './scenarios/variables.mjs';
import './scenarios/search.mjs';
import './scenarios/access.mjs';
import './scenarios/connect.mjs';

if (scenarioCount === 0) {
  console.error(`No scenario's name contains: ${process.argv.slice(2).join(', ')}`);
  process.exitCode = 2;
}
