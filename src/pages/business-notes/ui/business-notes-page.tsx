import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DealWorkspace } from '@/widgets/deal-workspace';
import { BusinessList } from './business-list';

export function BusinessNotesPage(): ReactElement {
  const [query] = useSearchParams();
  return (
    <DealWorkspace dealId={query.get('deal')} tab="business-notes">
      {(view) => <BusinessList view={view} />}
    </DealWorkspace>
  );
}
