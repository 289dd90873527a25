import { randomUUID } from 'node:crypto';
import type { SeedDemo } from '../demo/seed';
import { inventedReviews } from './invented-reviews';
import { createReview, saveReview } from './review-store';

export const seedOrder = 1;

export const seedDemo: SeedDemo = async (services, { appraiser }) => {
  for (const edits of inventedReviews(services.today())) {
    const { id, version } = await createReview(services, appraiser, { id: randomUUID(), file: null });
    await saveReview(services, appraiser, id, { version, edits });
  }
};
