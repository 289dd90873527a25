import { addDays, daysBetween } from '@/shared/lib/calendar-date';
import type { Random } from './random';

export type Language = 'en' | 'fr';

export interface InventedRow {
  date: string;
  description: string;
  amountCents: number;
  balanceCents: number;
}

export interface Activity {
  number: string;
  from: string;
  to: string;
  openingCents: number;
  closingCents: number;
  rows: InventedRow[];
}

/** All invented. Some are traps: they read like a total, a balance, a date or an amount. */
const WORDING = {
  en: {
    in: [
      'Deposit',
      'e-Transfer received LINNET ASHGROVE',
      'CARD SETTLEMENT 4471',
      'Mobile cheque deposit',
      'Interest',
      'Wire from QUILLON FREIGHT re invoice 88 dated 04 Jul less 150.00 discount agreed',
    ],
    out: [
      'Monthly fee',
      'Purchase TOTAL PET SUPPLY',
      'NEW BALANCE OUTLET 22',
      'Cheque 104',
      'MAY FLOWERS LTD',
      '7 ELEVEN 3310',
      'Bill payment BRACKEN HYDRO',
      'Foreign purchase ORCHID SOFTWARE USD 45.00 at 1.3712 reference 99120 thank you',
      'Pre-authorized debit WESTMARCH LEASING CORPORATION contract 5521',
    ],
  },
  fr: {
    in: [
      'Dépôt au comptoir',
      'Virement reçu de ÉLOÏSE TARDIVEL',
      'Règlement marchand 447',
      'Intérêts',
      'Virement de TRANSPORT BOISJOLI facture 88 du 4 juil. moins escompte de 150,00 convenu',
    ],
    out: [
      'Frais mensuels',
      'Achat TOTAL SPORT',
      'Chèque 104',
      'Achat MARS ET FILS',
      'Paiement facture ÉNERGIE DU NORD',
      'Retrait direct LOCATION VALCOURT ET ASSOCIÉS contrat 552',
    ],
  },
};
const CARD_PAYMENT = { en: 'PAYMENT - THANK YOU', fr: 'PAIEMENT - MERCI' };

export interface ActivityOptions {
  language: Language;
  isCard?: boolean;
  from: string;
  to: string;
  rowCount: number;
  number?: string;
  openingCents?: number | undefined;
}

export function inventActivity(random: Random, options: ActivityOptions): Activity {
  const { language, isCard, from, to, rowCount } = options;
  const openingCents = options.openingCents ?? (isCard ? -random.int(0, 400_000) : random.int(-50_000, 3_000_000));
  const days = Array.from({ length: rowCount }, () => random.int(0, daysBetween(from, to))).sort((a, b) => a - b);
  let balanceCents = openingCents;
  const rows = days.map((day) => {
    const isIn = random.chance(isCard ? 0.12 : 0.35);
    const size = random.pick([
      random.int(1, 99),
      random.int(100, 9_999),
      random.int(10_000, 99_999),
      random.int(10_000, 1_500_000),
    ]);
    const amountCents = isIn ? size : -size;
    balanceCents += amountCents;
    const description = isCard && isIn ? CARD_PAYMENT[language] : random.pick(WORDING[language][isIn ? 'in' : 'out']);
    return { date: addDays(from, day), description, amountCents, balanceCents };
  });
  const number = options.number ?? `${random.int(10_000, 99_999)}-${random.int(1_000_000, 9_999_999)}`;
  return { number, from, to, openingCents, closingCents: balanceCents, rows };
}

export const totalOf = (rows: readonly InventedRow[], sign: number) =>
  rows.reduce((total, { amountCents }) => total + Math.max(sign * amountCents, 0), 0);
