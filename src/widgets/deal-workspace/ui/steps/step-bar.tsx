import MoreHorizRounded from '@mui/icons-material/MoreHorizRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { useState, type ReactElement } from 'react';
import { obstaclesTo, STEP_LABELS, stepsFrom, useFreshDealView, type DealView, type Step } from '@/entities/deal-file';
import { messageOf } from '@/shared/api';
import { unsavedWork } from '@/shared/lib/unsaved-work';
import { toast } from '@/shared/ui';
import { NextStepHint } from './next-step-hint';
import { ObstaclesDialog } from './obstacles-dialog';
import { StageTrack } from './stage-track';
import { StepDialog } from './step-dialog';

/** Where the deal stands, and what can be done next. A blocked step can still be pressed: it then says why. */
export function StepBar({ view }: { view: DealView }): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  // The deal as it was when the dialog opened: that is the version which the decision names.
  const [chosen, setChosen] = useState<{ step: Step; seen: DealView }>();
  const readFresh = useFreshDealView(view.id);
  const [next, ...others] = stepsFrom(view.status);
  const obstacles = next ? obstaclesTo(next, view, view.reader, view.today) : [];

  async function choose(step: Step): Promise<void> {
    setAnchor(undefined);
    if (!(await unsavedWork.saveAll()))
      return toast.error('Your latest changes aren’t saved yet, so no step can be taken.');
    try {
      setChosen({ step, seen: await readFresh() });
    } catch (error) {
      toast.error(messageOf(error));
    }
  }

  const blocking = chosen ? obstaclesTo(chosen.step, chosen.seen, chosen.seen.reader, chosen.seen.today) : [];
  const Dialog = blocking.length > 0 ? ObstaclesDialog : StepDialog;

  return (
    <Card
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        columnGap: 3,
        rowGap: 1,
        minHeight: 54,
        mb: 1.5,
        px: 2,
        py: 1,
      }}
    >
      {view.status !== 'declined' && view.status !== 'withdrawn' && <StageTrack status={view.status} />}
      <NextStepHint view={view} obstacles={obstacles} />
      {next && (
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, ml: { md: -1 } }}>
          <Button
            variant={obstacles.length > 0 || next === 'reopen' ? 'outlined' : 'contained'}
            onClick={() => void choose(next)}
          >
            {STEP_LABELS[next]}
          </Button>
          {others.length > 0 && (
            <IconButton
              aria-label="Other steps"
              aria-haspopup="menu"
              onClick={(event) => setAnchor(event.currentTarget)}
              sx={{ mr: -1 }}
            >
              <MoreHorizRounded fontSize="small" />
            </IconButton>
          )}
        </Box>
      )}
      <Menu open={anchor !== undefined} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {others.map((step) => (
          <MenuItem key={step} onClick={() => void choose(step)}>
            {STEP_LABELS[step]}
          </MenuItem>
        ))}
      </Menu>
      {chosen && <Dialog step={chosen.step} view={chosen.seen} onClose={() => setChosen(undefined)} />}
    </Card>
  );
}
