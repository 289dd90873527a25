import type { Language } from '@/entities/template';

export const LANGUAGE_LABELS: Record<Language, string> = { en: 'English', fr: 'French' };
