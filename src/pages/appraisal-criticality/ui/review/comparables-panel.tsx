import AddOutlined from '@mui/icons-material/AddOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactElement } from 'react';
import { useFieldArray } from 'react-hook-form';
import {
  ComparableCard,
  correctionsOf,
  EMPTY_COMPARABLE,
  MOST_COMPARABLES,
  PriceChart,
  type SourceFocus,
} from '@/entities/appraisal';
import { ConfirmDialog, EmptyState } from '@/shared/ui';
import type { ReviewDraft } from '../../model/use-review-draft';
import { ComparableForm } from './comparable-form';
import { DraftText } from './draft-fields';

export function ComparablesPanel({ draft, focus }: { draft: ReviewDraft; focus: SourceFocus }): ReactElement {
  const { review, form, problems } = draft;
  const { fields } = review.edits;
  const rows = useFieldArray({ control: form.control, name: 'fields.comparables' });
  const [editing, setEditing] = useState<number>();
  const [removing, setRemoving] = useState<number>();
  const isCorrected = correctionsOf(review.reading.fields, fields).includes('comparables');

  function add(): void {
    rows.append(EMPTY_COMPARABLE, { shouldFocus: false });
    setEditing(rows.fields.length);
  }

  function remove(): void {
    rows.remove(removing);
    setEditing(undefined);
  }

  const addButton = (
    <Button
      variant="outlined"
      startIcon={<AddOutlined />}
      disabled={rows.fields.length >= MOST_COMPARABLES}
      onClick={add}
    >
      Add a comparable
    </Button>
  );
  return (
    <>
      <PriceChart fields={fields} />
      {rows.fields.length === 0 && (
        <EmptyState
          title="No comparables yet"
          description="Add each sale from the report’s grid, with its adjustments."
          action={addButton}
        />
      )}
      {rows.fields.map(({ id }, index) => {
        // A field that needs mending is never folded out of sight.
        const isEditing =
          editing === index || [...problems.keys()].some((path) => path.startsWith(`fields.comparables.${index}.`));
        const verb = isEditing ? 'Done' : 'Edit';
        const toggle = (
          <Button
            size="small"
            variant="outlined"
            aria-label={`${verb}: comparable ${index + 1}`}
            onClick={() => setEditing(isEditing ? undefined : index)}
          >
            {verb}
          </Button>
        );
        return (
          <ComparableCard
            key={id}
            review={review}
            comparable={fields.comparables[index] ?? EMPTY_COMPARABLE}
            number={index + 1}
            focus={focus}
            action={toggle}
          >
            {isEditing && <ComparableForm draft={draft} index={index} onRemove={() => setRemoving(index)} />}
          </ComparableCard>
        );
      })}
      {(rows.fields.length > 0 || isCorrected) && (
        <Box
          sx={{
            p: { xs: 2, sm: 2.5 },
            display: 'grid',
            gap: 2,
            justifyItems: 'start',
            borderTop: 1,
            borderColor: 'divider',
          }}
        >
          {isCorrected && (
            <DraftText
              draft={draft}
              name="correctionReasons.comparables"
              label="Reason for correcting the comparables"
              multiline
            />
          )}
          {rows.fields.length > 0 && addButton}
        </Box>
      )}
      <ConfirmDialog
        open={removing !== undefined}
        title="Remove this comparable?"
        confirmLabel="Remove"
        destructive
        onConfirm={remove}
        onClose={() => setRemoving(undefined)}
      >
        Its figures stay in the review’s history.
      </ConfirmDialog>
    </>
  );
}
