export { MEDIA_TYPES, safeFileName } from '../index.server';
