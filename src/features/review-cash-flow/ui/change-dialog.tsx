import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { changeSchema } from '@/entities/cash-flow';
import { ErrorSummary, type Problem } from '@/shared/ui';
import { useReview } from '../model/review';

interface ChangeDialogProps {
  title: string;
  description: string;
  /** A change as typed, which may not be valid yet. */
  draft: Record<string, unknown>;
  /** What to say of each field that the change's schema refuses. */
  help: Record<string, string>;
  /** What else is wrong with it. */
  problems?: Problem[];
  onClose: () => void;
  children: (problemOf: (field: string) => string | undefined) => ReactNode;
}

export function ChangeDialog({
  title,
  description,
  draft,
  help,
  onClose,
  children,
  ...own
}: ChangeDialogProps): ReactElement {
  const { editor } = useReview();
  const [tried, setTried] = useState({ attempt: 0, problems: [] as Problem[] });

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const { data, error } = changeSchema.safeParse(draft);
    const fields = new Set(error?.issues.map(({ path }) => String(path[0])));
    const problems = error
      ? [...fields].map((field) => ({ field, message: help[field] ?? 'Check this value.' }))
      : (own.problems ?? []);
    if (!data || problems.length > 0) return setTried({ attempt: tried.attempt + 1, problems });
    editor?.apply(data);
    onClose();
  }

  return (
    <Dialog open onClose={onClose} maxWidth="xs" fullWidth scroll="body">
      <DialogTitle>{title}</DialogTitle>
      <form noValidate onSubmit={submit}>
        <DialogContent sx={{ display: 'grid', gap: 2, pt: 0, gridTemplateColumns: 'minmax(0, 1fr)' }}>
          <Typography color="textSecondary">{description}</Typography>
          <ErrorSummary {...tried} />
          {children((name) => tried.problems.find(({ field }) => field === name)?.message)}
        </DialogContent>
        <DialogActions>
          <Button variant="outlined" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" variant="contained">
            Save
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
