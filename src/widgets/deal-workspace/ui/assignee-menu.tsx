import ExpandMoreRounded from '@mui/icons-material/ExpandMoreRounded';
import PersonOutlineRounded from '@mui/icons-material/PersonOutlineRounded';
import Button from '@mui/material/Button';
import ListItemText from '@mui/material/ListItemText';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { useState, type ReactElement } from 'react';
import { formatAmount } from '@/entities/deal';
import { useDealAction, useUnderwriters, type DealView } from '@/entities/deal-file';
import { messageOf } from '@/shared/api';
import { toast } from '@/shared/ui';

export function AssigneeMenu({ view: { id, assignee, status, reader } }: { view: DealView }): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const { data: underwriters = [reader] } = useUnderwriters();
  const act = useDealAction(id);

  function assign(assigneeId: string | null): void {
    setAnchor(undefined);
    if (assigneeId === (assignee?.id ?? null)) return;
    act({ type: 'assign', assigneeId }).catch((error: unknown) => toast.error(messageOf(error)));
  }

  return (
    <>
      <Button
        color="inherit"
        startIcon={<PersonOutlineRounded />}
        endIcon={status !== 'funded' && <ExpandMoreRounded />}
        disabled={status === 'funded'}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ mx: -1, color: 'text.secondary' }}
      >
        {assignee ? `Assigned to ${assignee.name}` : 'Unassigned'}
      </Button>
      <Menu open={anchor !== undefined} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {underwriters.map((each) => (
          <MenuItem key={each.id} selected={each.id === assignee?.id} onClick={() => assign(each.id)}>
            <ListItemText
              slotProps={{ secondary: { variant: 'caption', color: 'textPrimary' } }}
              primary={each.id === reader.id ? `${each.name} (you)` : each.name}
              secondary={
                each.lendingLimitCents > 0 ? `Limit ${formatAmount(each.lendingLimitCents)}` : 'No lending limit set'
              }
            />
          </MenuItem>
        ))}
        <MenuItem selected={!assignee} onClick={() => assign(null)}>
          Nobody
        </MenuItem>
      </Menu>
    </>
  );
}
