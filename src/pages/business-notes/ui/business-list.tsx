import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import Button from '@mui/material/Button';
import { useState, type ReactElement } from 'react';
import { BusinessDialog, businessName, useDealBusinesses } from '@/entities/business';
import type { DealView, NotesByBusiness } from '@/entities/deal-file';
import { useWriteUp, WriteUpConflict, WriteUpLayout } from '@/features/edit-write-up';
import { EmptyState, SectionCard } from '@/shared/ui';
import { QueryContent } from '@/shared/ui/query-content';
import { noteAsText } from '../model/note-fields';
import { BusinessCard } from './business-card';

export function BusinessList({ view }: { view: DealView }): ReactElement {
  const [isAdding, setIsAdding] = useState(false);
  const businesses = useDealBusinesses(view.id);
  const writeUp = useWriteUp<NotesByBusiness>({
    view,
    read: ({ businessNotes }) => ({ version: businessNotes.version, parts: businessNotes.businesses }),
    toAction: (notes, notesVersion) => ({ type: 'write_business_notes', notesVersion, businesses: notes }),
  });
  const { parts: notes } = writeUp;
  const hasAny = Boolean(businesses.data?.length);

  const addButton = view.status !== 'funded' && (
    <Button variant={hasAny ? 'outlined' : 'contained'} onClick={() => setIsAdding(true)} sx={{ justifySelf: 'start' }}>
      {hasAny ? 'Add another business' : 'Add a business'}
    </Button>
  );
  function nameOf(id: string): string {
    const business = businesses.data?.find((each) => each.id === id);
    return business ? businessName(business) : 'Business';
  }

  return (
    <WriteUpLayout
      view={view}
      saving={hasAny ? { autosave: writeUp.autosave, saved: view.businessNotes.saved } : undefined}
    >
      <QueryContent query={businesses} failure="The businesses couldn’t be loaded">
        {(list) =>
          list.map((business) => (
            <BusinessCard
              key={business.id}
              view={view}
              business={business}
              note={notes[business.id] ?? {}}
              onWrite={(note) => writeUp.edit({ ...notes, [business.id]: note })}
            />
          ))
        }
      </QueryContent>
      {hasAny && addButton}
      {businesses.data?.length === 0 && (
        <SectionCard>
          <EmptyState
            icon={<StorefrontOutlined />}
            title="No business on this deal"
            description="Add a self-employed borrower’s business to write it up. One also appears here when an analyst attaches its cash flow."
            action={addButton}
          />
        </SectionCard>
      )}
      {isAdding && <BusinessDialog dealId={view.id} onClose={() => setIsAdding(false)} />}
      <WriteUpConflict writeUp={writeUp} titleOf={nameOf} textOf={(id, parts) => noteAsText(parts[id])} />
    </WriteUpLayout>
  );
}
