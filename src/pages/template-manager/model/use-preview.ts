import { useDeferredValue, useMemo, useState } from 'react';
import { useUser } from '@/entities/session';
import {
  commonValues,
  fillTemplate,
  type Block,
  type FieldValues,
  type FilledTemplate,
  type Fields,
  type Letterhead,
  type TemplateContent,
} from '@/entities/template';
import { dateInZone } from '@/shared/lib/calendar-date';

export interface Preview {
  filled: FilledTemplate;
  /** While there is a mistake, the last wording that had none: half-typed tags don't blank the page. */
  blocks: Block[];
}

export function usePreview(
  content: TemplateContent,
  fields: Fields,
  values: FieldValues,
  letterhead: Letterhead,
): Preview {
  const { name = '', email } = useUser();
  const [today] = useState(() => dateInZone(new Date(), Intl.DateTimeFormat().resolvedOptions().timeZone));
  const body = useDeferredValue(content.body);
  const { language } = content;
  const filled = useMemo(
    () => fillTemplate({ body, language }, fields, { ...values, ...commonValues(today, { name, email }, letterhead) }),
    [body, language, fields, values, today, name, email, letterhead],
  );
  const [lastSound, setLastSound] = useState(filled.blocks);
  if (filled.mistakes.length === 0 && filled.blocks !== lastSound) setLastSound(filled.blocks);
  return { filled, blocks: lastSound };
}
