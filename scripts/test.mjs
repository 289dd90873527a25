import { ensureChromium } from './ensure-chromium.mjs';
import { ensureBuilt, fail, run } from './set-up.mjs';

const STAGES = {
  'Unit, component, API and command tests': [
    'vitest',
    ['run', ...['unit', 'component', 'api', 'cli'].map((name) => `--project=${name}`)],
  ],
  Stories: ['vitest', ['run', '--config', 'vitest.stories.config.ts']],
  'Browser journeys': ['playwright', ['test']],
};

ensureBuilt();
await ensureChromium();

// Every stage runs, so that one failure doesn't hide another.
const failed = Object.keys(STAGES).filter((name) => {
  console.log(`\n${name}`);
  return !run(...STAGES[name]);
});
if (failed.length > 0) fail(`\nFailed: ${failed.join('; ')}.`);
