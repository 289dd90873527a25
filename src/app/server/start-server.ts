import { dateInZone } from '@/shared/lib/calendar-date';
import { createServer } from './create-server';
import { openStorage } from './database/storage';
import type { Api } from './http/api';
import type { Services } from './services';
import type { Settings } from './settings/settings';
import { startUpkeep } from './upkeep';

export interface RunningServer {
  api: Api;
  services: Services;
  /** Finishes the calls in flight, then closes the database. */
  stop: () => Promise<void>;
}

export interface StartOptions {
  browserFolder: string;
  now?: () => Date;
  /** Runs once the data is open and before the first call is taken. */
  beforeListening?: (api: Api, services: Services) => Promise<void>;
}

export async function startServer(
  settings: Settings,
  { browserFolder, now = () => new Date(), beforeListening }: StartOptions,
): Promise<RunningServer> {
  const storage = await openStorage(settings);
  const services: Services = {
    db: storage.db,
    vault: storage.vault,
    settings,
    now,
    today: () => dateInZone(now(), settings.timeZone),
  };
  try {
    const api = await createServer(services, browserFolder);
    await beforeListening?.(api, services);
    await api.listen({ host: settings.host, port: settings.port });
    const stopUpkeep = startUpkeep(services, api.log);
    const stop = async (): Promise<void> => {
      await Promise.all([api.close(), stopUpkeep()]);
      await storage.close();
    };
    return { api, services, stop };
  } catch (error) {
    await storage.close();
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${settings.port} is in use. Choose another with --port.`, { cause: error });
  }
}
