import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DealWorkspace } from '@/widgets/deal-workspace';
import { NotesEditor } from './notes-editor';

export function UwNotesPage(): ReactElement {
  const [query] = useSearchParams();
  return (
    <DealWorkspace dealId={query.get('deal')} tab="notes">
      {(view) => <NotesEditor view={view} />}
    </DealWorkspace>
  );
}
