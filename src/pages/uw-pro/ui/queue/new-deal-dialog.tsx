import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { dealSchema, PROGRAM_LABELS, PURPOSE_LABELS } from '@/entities/deal';
import { useSaveDeal } from '@/entities/deal-file';
import { dealTabPath } from '@/widgets/deal-workspace';
import { ChoiceField } from '../form/choice-field';

const NAME = { autoComplete: 'off', slotProps: { htmlInput: { maxLength: 200 } } };

/** Asks for just enough to find the deal again. */
export function NewDealDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [entered, setEntered] = useState({ firstName: '', lastName: '', program: 'prime', purpose: 'purchase' });
  const { firstName, lastName, program, purpose } = entered;
  const enter = (changes: Partial<typeof entered>): void => setEntered({ ...entered, ...changes });
  const saveDeal = useSaveDeal();
  const navigate = useNavigate();
  const borrower = { firstName: firstName || undefined, lastName: lastName || undefined, income: [{ kind: 'salary' }] };
  const creation = useMutation({
    mutationFn: () => saveDeal(dealSchema.parse({ program, purpose, borrowers: [borrower] })),
    onSuccess: ({ id }) => navigate(dealTabPath(id, 'deal')),
  });

  function create(event: SyntheticEvent): void {
    event.preventDefault();
    if (!creation.isPending) creation.mutate();
  }

  return (
    <Dialog open onClose={onClose} maxWidth="xs" fullWidth>
      <DialogTitle>New deal</DialogTitle>
      <form onSubmit={create}>
        <DialogContent sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', pt: 0.5 }}>
          <TextField
            {...NAME}
            label="Borrower’s first name"
            value={firstName}
            onChange={(event) => enter({ firstName: event.target.value })}
            autoFocus
          />
          <TextField
            {...NAME}
            label="Last name"
            value={lastName}
            onChange={(event) => enter({ lastName: event.target.value })}
          />
          <ChoiceField
            label="Program"
            value={program}
            options={PROGRAM_LABELS}
            onChange={(value) => enter({ program: value })}
          />
          <ChoiceField
            label="Purpose"
            value={purpose}
            options={PURPOSE_LABELS}
            onChange={(value) => enter({ purpose: value })}
          />
          {creation.error && (
            <Alert severity="error" sx={{ gridColumn: '1 / -1' }}>
              {creation.error.message}
            </Alert>
          )}
        </DialogContent>
        <DialogActions>
          <Button variant="outlined" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="contained" loading={creation.isPending}>
            Create deal
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
