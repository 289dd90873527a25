import type { CalendarDate } from '@/shared/lib/calendar-date';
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

/** Runs `work` with services whose `db` is one transaction. It commits when `work` resolves. */
export function inTransaction<Result>(
  services: Services,
  work: (services: Services) => Promise<Result>,
): Promise<Result> {
  return services.db.transaction((tx) => work({ ...services, db: tx }));
}
