import { dateInZone, type CalendarDate } from '@/shared/lib/calendar-date';
import type { Database } from './database/database';
import type { Vault } from './sealing/vault';
import type { Settings } from './settings/settings';

/** What every subject is given. */
export interface Services {
  /** Inside a transaction use only its `tx`: the embedded database has one connection, so `db` would wait for ever. */
  db: Database;
  vault: Vault;
  settings: Settings;
  now: () => Date;
  /** In the lender's time zone. */
  today: () => CalendarDate;
}

/** What work on the data needs, with or without a server around it. */
export type DataServices = Omit<Services, 'settings'>;

export function dataServices(
  { db, vault }: Pick<Services, 'db' | 'vault'>,
  timeZone: string,
  now = (): Date => new Date(),
): DataServices {
  return { db, vault, now, today: () => dateInZone(now(), timeZone) };
}

/** Runs `work` with services whose `db` is one transaction. It commits when `work` resolves. */
export function inTransaction<Given extends DataServices, Result>(
  services: Given,
  work: (services: Given) => Promise<Result>,
): Promise<Result> {
  return services.db.transaction((tx) => work({ ...services, db: tx }));
}
