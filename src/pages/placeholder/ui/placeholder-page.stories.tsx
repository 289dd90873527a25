import { appStory } from '@/app/stories';
import { paths } from '@/shared/config';

export default { title: 'Placeholders' };

export const First = appStory({ route: paths.placeholder1, shows: 'Placeholder 1' });
export const Second = appStory({ route: paths.placeholder2, shows: 'Placeholder 2' });
