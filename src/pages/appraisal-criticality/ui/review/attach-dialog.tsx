import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import FormControlLabel from '@mui/material/FormControlLabel';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { assess, type DealChoice, type Finding, type Review } from '@/entities/appraisal';
import { dealKeys } from '@/entities/deal-file';
import { messageOf } from '@/shared/api';
import { toast } from '@/shared/ui';
import { attachReview } from '../../api/reviews';
import type { ReviewDraft } from '../../model/use-review-draft';
import { DealPicker } from './deal-picker';

/** The findings that this deal would add. */
function findingsWith(deal: DealChoice, review: Review): Finding[] {
  const { findings } = assess(review.reading, review.edits, { ...review, deal });
  return findings.filter(
    ({ id, status }) => status === 'open' && !review.assessment.findings.some((known) => known.id === id),
  );
}

function DealChecks({
  deal,
  review,
  findings,
}: {
  deal: DealChoice;
  review: Review;
  findings: readonly Finding[];
}): ReactElement {
  const { address, valueCents } = review.edits.fields;
  const canCompare = address !== null && deal.address !== null;
  return (
    <>
      {findings.map(({ id, title, detail, severity }) => (
        <Alert key={id} severity={severity === 'critical' ? 'error' : 'warning'}>
          <b>{title}.</b> {detail}
        </Alert>
      ))}
      {!canCompare && (
        <Alert severity="warning">
          The address can’t be checked: the {address === null ? 'review' : 'deal'} has none.
        </Alert>
      )}
      {valueCents === null && <Alert severity="warning">The review has no value to give the deal.</Alert>}
      {canCompare && valueCents !== null && findings.length === 0 && (
        <Alert severity="success">
          The address matches{deal.priceCents === null ? '' : ', and the value supports the price'}.
        </Alert>
      )}
      {deal.hasReview && <Alert severity="info">This takes the place of the review that the deal has now.</Alert>}
    </>
  );
}

export function AttachDialog({
  draft: { review, afterSaving },
  onClose,
}: {
  draft: ReviewDraft;
  onClose: () => void;
}): ReactElement {
  const client = useQueryClient();
  const [deal, setDeal] = useState<DealChoice>();
  const [acceptsOtherAddress, setAcceptsOtherAddress] = useState(false);
  const attach = useMutation({
    mutationFn: (chosen: DealChoice) =>
      afterSaving(({ id, version }) => attachReview(id, { dealId: chosen.id, version, acceptsOtherAddress })),
    onSuccess(_, { id, reference }) {
      // An admin may have the deal open in UW Pro too.
      void client.invalidateQueries({ queryKey: dealKeys.one(id) });
      toast.success(`Attached to ${reference}.`);
      onClose();
    },
  });
  const findings = deal ? findingsWith(deal, review) : [];
  const hasOtherAddress = findings.some(({ rule }) => rule === 'address_mismatch');
  return (
    <Dialog open onClose={onClose} maxWidth="sm" fullWidth>
      <DialogTitle>Attach to a deal</DialogTitle>
      <DialogContent sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
        <Box sx={{ color: 'text.secondary' }}>
          The value goes into the deal’s LTV, and each open finding’s remedy is offered as a condition.
        </Box>
        <DealPicker
          address={review.edits.fields.address}
          chosen={deal}
          onChoose={(next) => {
            setDeal(next);
            setAcceptsOtherAddress(false);
          }}
        />
        {deal && <DealChecks deal={deal} review={review} findings={findings} />}
        {hasOtherAddress && (
          <FormControlLabel
            label="Attach it anyway, with a critical finding"
            control={
              <Checkbox checked={acceptsOtherAddress} onChange={(_, checked) => setAcceptsOtherAddress(checked)} />
            }
          />
        )}
        {attach.error && <Alert severity="error">{messageOf(attach.error)}</Alert>}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          Cancel
        </Button>
        <Button
          variant="contained"
          disabled={!deal || (hasOtherAddress && !acceptsOtherAddress)}
          loading={attach.isPending}
          onClick={() => deal && attach.mutate(deal)}
        >
          Attach
        </Button>
      </DialogActions>
    </Dialog>
  );
}
