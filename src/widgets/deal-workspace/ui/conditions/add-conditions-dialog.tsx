import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormGroup from '@mui/material/FormGroup';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { missingConditions, offeredConditions, useDealAction, type DealView } from '@/entities/deal-file';
import { messageOf } from '@/shared/api';

const GROUPS = [
  { source: 'appraisal', title: 'From the appraisal' },
  { source: 'policy', title: 'From the policy' },
] as const;

export function AddConditionsDialog({ view, onClose }: { view: DealView; onClose: () => void }): ReactElement {
  const [keys, setKeys] = useState(() => missingConditions(view).map(({ key }) => key));
  const [typed, setTyped] = useState('');
  const texts = typed.split('\n').filter((line) => line.trim() !== '');
  const count = keys.length + texts.length;
  const act = useDealAction(view.id);
  const adding = useMutation({ mutationFn: () => act({ type: 'add_conditions', keys, texts }), onSuccess: onClose });
  const offered = offeredConditions(view);

  return (
    <Dialog open onClose={typed ? undefined : onClose} maxWidth="sm" fullWidth>
      <DialogTitle>Add conditions</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 2, fontVariantNumeric: 'normal' }}>
        {view.status === 'approved' && (
          <Alert severity="warning">A new condition takes the deal back to conditionally approved.</Alert>
        )}
        <TextField
          label="Your own, one on each line"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          multiline
          minRows={2}
        />
        {GROUPS.filter(({ source }) => offered.some((each) => each.source === source)).map(({ source, title }) => (
          <FormGroup key={source} role="group" aria-label={title}>
            <Typography variant="subtitle2">{title}</Typography>
            {offered
              .filter((each) => each.source === source)
              .map(({ key, text, isRequired }) => (
                <FormControlLabel
                  key={key}
                  label={isRequired ? `${text} (required)` : text}
                  slotProps={{ typography: { variant: 'body2' } }}
                  control={<Checkbox size="small" sx={{ py: 0.75 }} />}
                  checked={keys.includes(key)}
                  onChange={(_, isTicked) => setKeys(isTicked ? [...keys, key] : keys.filter((each) => each !== key))}
                />
              ))}
          </FormGroup>
        ))}
      </DialogContent>
      {adding.error && (
        <Alert severity="error" sx={{ mx: 3, mt: 1 }}>
          {messageOf(adding.error)}
        </Alert>
      )}
      <DialogActions sx={{ pt: 2 }}>
        <Button variant="outlined" onClick={onClose}>
          Cancel
        </Button>
        <Button variant="contained" disabled={count === 0} loading={adding.isPending} onClick={() => adding.mutate()}>
          {count > 1 ? `Add ${count} conditions` : 'Add condition'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
