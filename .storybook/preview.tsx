import type { Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import '@/app/browser/first-paint.css';
import { withApp } from '@/app/stories/with-app';
import { ROLES } from '@/shared/contract';

// A story waits for the real app to sign in and load its page.
configure({ asyncUtilTimeout: 20_000 });

export default {
  decorators: [withApp],
  parameters: {
    layout: 'fullscreen',
    backgrounds: { disable: true },
    controls: { disable: true },
    options: { storySort: { order: ['Index', 'Login', 'Pending approval', 'Shell'] } },
  },
  initialGlobals: { theme: 'light', role: 'story' },
  globalTypes: {
    theme: { toolbar: { icon: 'mirror', dynamicTitle: true, items: ['light', 'dark', 'system'] } },
    role: {
      toolbar: { icon: 'user', dynamicTitle: true, items: [{ value: 'story', title: 'The story’s role' }, ...ROLES] },
    },
  },
} satisfies Preview;
