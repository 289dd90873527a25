import { sql } from 'drizzle-orm';
import { z } from 'zod';
import type { RegisterRoutes } from '../http/api';

export const registerRoutes: RegisterRoutes = (api, { db }) => {
  api.get(
    '/api/health',
    {
      config: { access: 'anyone' },
      schema: {
        summary: 'Ready for calls: 200 when the database answers, else 503',
        response: { 200: z.object({ status: z.literal('ok') }) },
      },
    },
    async () => {
      await db.execute(sql`select 1`);
      return { status: 'ok' as const };
    },
  );
};
