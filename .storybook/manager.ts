import { addons } from 'storybook/manager-api';

// A story is a whole screen, so it gets the whole window until someone opens the panel.
addons.setConfig({ layout: { showPanel: false }, sidebar: { showRoots: false } });
