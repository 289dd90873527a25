import type { Database } from '../database/database';
import { dataKeys } from './tables';
import type { Vault } from './vault';

export function refuseMissingKeys(neededIds: readonly string[], vault: Vault, source: string): void {
  const missing = neededIds.filter((id) => !vault.keyIds.includes(id));
  if (missing.length === 0) return;
  throw new Error(
    `Wrong data key: this ${source} is sealed with key ${missing.join(' and ')}, but the key given is ${vault.keyIds.join(' and ')}. ` +
      'Nothing was changed. Give the right key, and list any earlier ones in UW_OLD_DATA_KEYS.',
  );
}

/** Refuses to go on without every key that the data may need, and records the one that seals from now on. */
export async function checkDataKeys(db: Database, vault: Vault): Promise<void> {
  const inUse = await db.select().from(dataKeys);
  refuseMissingKeys(
    inUse.map(({ id }) => id),
    vault,
    'data',
  );
  await db.insert(dataKeys).values({ id: vault.currentKeyId }).onConflictDoNothing();
}
