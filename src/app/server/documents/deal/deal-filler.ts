import { createHash } from 'node:crypto';
import { withMaskedSins, type DealFile } from '@/entities/deal-file/index.server';
import { documentText, type Block, type Letterhead, type TemplateContent } from '@/entities/template/index.server';
import { businessesOfDeal } from '../../cash-flow/businesses/store';
import { loadDealFile } from '../../deals/deal-store';
import type { Person } from '../../people/person';
import type { Services } from '../../services';
import { createFiller, type FilledDocument } from '../render-document';
import { dealValues, type DealValues } from './deal-values';

export interface DealFiller {
  file: DealFile;
  letterhead: Letterhead;
  maskedValues: DealValues;
  /** For reading on screen. */
  preview: (template: TemplateContent) => FilledDocument;
  /** For issuing: any SIN that the template prints is whole. */
  final: (template: TemplateContent) => FilledDocument;
}

export async function createDealFiller(services: Services, dealId: string, author: Person): Promise<DealFiller> {
  const file = await loadDealFile(services, dealId);
  const businesses = await businessesOfDeal(services, dealId);
  const { timeZone } = services.settings;
  const wholeValues = dealValues(file, businesses, timeZone);
  const maskedValues = dealValues({ ...file, deal: withMaskedSins(file.deal) }, businesses, timeZone);
  const subject = { kind: 'deal', values: maskedValues, author, subject: file.reference } as const;
  const { letterhead, fill } = await createFiller(services, subject);
  return { file, letterhead, maskedValues, preview: fill, final: (template) => fill(template, wholeValues) };
}

/** However it got there: from the SIN field, or typed into a note. */
export function hasWholeSin(text: string, { deal }: DealFile): boolean {
  const joined = text.replace(/(?<=\d)[\s.\p{Pd}]+(?=\d)/gu, '');
  return deal.borrowers.some(({ sin }) => sin && joined.includes(sin));
}

export const fingerprintOf = (blocks: Block[]): string =>
  createHash('sha256').update(documentText(blocks)).digest('base64url');
