import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { QueuePage } from './queue/queue-page';
import { ReviewPage } from './review/review-page';

export function AppraisalPage(): ReactElement {
  const id = useSearchParams()[0].get('review');
  return id ? <ReviewPage key={id} id={id} /> : <QueuePage />;
}
