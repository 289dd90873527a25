import fsd from '@feature-sliced/steiger-plugin';
import { defineConfig } from 'steiger';

export default defineConfig([
  ...fsd.configs.recommended,
  // Stories and tests assemble the whole app around the code that they show.
  { ignores: ['**/*.stories.tsx', '**/*.test.ts', '**/*.test.tsx'] },
]);
