import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import { useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { messageOf } from '../api';

interface ConfirmDialogProps {
  open: boolean;
  title: string;
  children?: ReactNode;
  confirmLabel: string;
  cancelLabel?: string;
  destructive?: boolean;
  /** Asks for a reason under this label, and passes it to `onConfirm`. */
  reasonLabel?: string;
  reasonIsOptional?: boolean;
  /** The dialog closes once this succeeds. If it throws, the dialog stays open and says why. */
  onConfirm: (reason: string) => unknown;
  onClose: () => void;
}

export function ConfirmDialog({ open, ...props }: ConfirmDialogProps): ReactElement {
  return (
    <Dialog open={open} onClose={props.onClose} maxWidth="xs" fullWidth>
      <DialogTitle>{props.title}</DialogTitle>
      <ConfirmForm {...props} />
    </Dialog>
  );
}

function ConfirmForm(props: Omit<ConfirmDialogProps, 'open'>): ReactElement {
  const { children, confirmLabel, cancelLabel = 'Cancel', destructive, reasonLabel, reasonIsOptional } = props;
  const [reason, setReason] = useState('');
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [isWorking, setIsWorking] = useState(false);
  const [failure, setFailure] = useState<string>();
  const lacksReason = reasonLabel !== undefined && !reasonIsOptional && reason.trim() === '';

  async function confirm(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    // React bubbles a portal's events, which would submit a form that the dialog was opened from.
    event.stopPropagation();
    setWasSubmitted(true);
    if (lacksReason) return;
    setIsWorking(true);
    try {
      await props.onConfirm(reason.trim());
      props.onClose();
    } catch (error) {
      setFailure(messageOf(error));
    } finally {
      setIsWorking(false);
    }
  }

  return (
    <form noValidate onSubmit={(event) => void confirm(event)}>
      <DialogContent sx={{ display: 'grid', gap: 2, pt: 0 }}>
        {children && <Box sx={{ color: 'text.secondary', fontVariantNumeric: 'normal' }}>{children}</Box>}
        {reasonLabel && (
          <TextField
            label={reasonLabel}
            value={reason}
            onChange={(event) => setReason(event.target.value)}
            error={wasSubmitted && lacksReason}
            helperText={wasSubmitted && lacksReason && 'Please give a reason'}
            multiline
            minRows={3}
            autoFocus
          />
        )}
        {failure && <Alert severity="error">{failure}</Alert>}
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={props.onClose}>
          {cancelLabel}
        </Button>
        <Button type="submit" variant="contained" color={destructive ? 'error' : 'primary'} loading={isWorking}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </form>
  );
}
