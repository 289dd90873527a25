import type { TemplateKind, TemplateKindId } from '@/entities/template/index.server';
import { HttpError } from '../../http/http-error';

/** A subject offers a kind of template by exporting `templateKind` from its `template-kind.ts`. */
const KINDS = import.meta.glob<TemplateKind>('../../*/template-kind.ts', { import: 'templateKind' });

export const templateKinds = (): Promise<TemplateKind[]> => Promise.all(Object.values(KINDS).map((load) => load()));

export async function templateKindOf(id: TemplateKindId): Promise<TemplateKind> {
  const kind = (await templateKinds()).find((candidate) => candidate.id === id);
  if (!kind) throw new HttpError(400, 'There is no such kind of template.');
  return kind;
}
