import Alert from '@mui/material/Alert';
import AlertTitle from '@mui/material/AlertTitle';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { DropZone, SectionCard, toast } from '@/shared/ui';
import type { Intake } from '../../model/use-intake';

function Progress({ intake: { stage, progress } }: { intake: Intake }): ReactElement {
  const pages = stage === 'reading' && progress && progress.pagesRead < progress.pageCount ? progress : null;
  const reading = pages
    ? `${pages.usesOcr ? 'This is a scan, which takes a few seconds a page. ' : ''}${pages.pagesRead} of ${pages.pageCount} pages read.`
    : progress
      ? 'Weighing what the report says…'
      : 'Opening the report…';
  return (
    <>
      <LinearProgress
        aria-label="Progress"
        variant={pages ? 'determinate' : 'indeterminate'}
        value={pages ? (100 * pages.pagesRead) / pages.pageCount : undefined}
      />
      <Typography role="status" variant="body2" color="textSecondary" sx={{ mt: 1 }}>
        {stage === 'reading' ? reading : 'Encrypting and saving…'}
      </Typography>
    </>
  );
}

function PasswordForm({ intake: { problem, unlock } }: { intake: Intake }): ReactElement {
  const [password, setPassword] = useState('');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        unlock(password);
      }}
    >
      <Typography role="status" variant="body2" color="textSecondary">
        {problem} The password stays on this device.
      </Typography>
      <Box sx={{ mt: 1.5, display: 'flex', alignItems: 'flex-end', gap: 1, maxWidth: 420 }}>
        <TextField
          label="PDF password"
          type="password"
          autoComplete="off"
          autoFocus
          fullWidth
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        <Button type="submit" variant="contained">
          Open
        </Button>
      </Box>
    </form>
  );
}

export function IntakePanel({ intake }: { intake: Intake }): ReactElement {
  const { stage, fileName, problem } = intake;
  if (stage === 'idle' || stage === 'refused') {
    return (
      <>
        {stage === 'refused' && (
          <Alert severity="error" onClose={intake.cancel} sx={{ overflowWrap: 'anywhere' }}>
            <AlertTitle>{fileName} was refused</AlertTitle>
            {problem}
          </Alert>
        )}
        <DropZone
          compact
          label="Drop an appraisal report here, or choose one"
          hint="A text or scanned PDF, in English or French, up to 50 MB. It is read on this device."
          accept=".pdf,.jpg,.jpeg,.png"
          onFiles={([file, ...others]) =>
            file && others.length === 0 ? intake.start(file) : toast.warning('Add one report at a time.')
          }
        />
      </>
    );
  }
  return (
    <SectionCard
      title={fileName}
      sx={{ overflowWrap: 'anywhere' }}
      actions={
        <Button variant="outlined" size="small" onClick={intake.cancel}>
          Cancel
        </Button>
      }
    >
      {stage === 'locked' && <PasswordForm intake={intake} />}
      {stage === 'unsaved' && (
        <Alert
          severity="error"
          action={
            <Button color="inherit" size="small" onClick={intake.retry}>
              Retry
            </Button>
          }
        >
          The report was read, but not saved. {problem}
        </Alert>
      )}
      {stage !== 'locked' && stage !== 'unsaved' && <Progress intake={intake} />}
    </SectionCard>
  );
}
