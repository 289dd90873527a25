import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DealWorkspace } from '@/widgets/deal-workspace';
import { ExceptionList } from './exception-list';

export function ExceptionWritingPage(): ReactElement {
  const [query] = useSearchParams();
  return (
    <DealWorkspace dealId={query.get('deal')} tab="exceptions">
      {(view) => <ExceptionList view={view} />}
    </DealWorkspace>
  );
}
