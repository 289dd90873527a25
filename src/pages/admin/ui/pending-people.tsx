import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import { PersonName, ROLE_LABELS, RoleField, useStaffActions, type StaffMember } from '@/entities/person';
import type { Role } from '@/shared/contract';
import { formatInstant } from '@/shared/lib/calendar-date';
import { ConfirmDialog, SectionCard, toast } from '@/shared/ui';

function PendingPerson({ person }: { person: StaffMember }): ReactElement {
  const { changeAccess } = useStaffActions();
  const [asking, setAsking] = useState<'approve' | 'refuse'>();
  const [role, setRole] = useState<Role>(person.role);
  const close = (): void => setAsking(undefined);

  async function approve(): Promise<void> {
    await changeAccess(person.id, { status: 'active', role });
    toast.success(`${person.name} is approved as ${ROLE_LABELS[role].toLowerCase()}.`);
  }

  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 2,
        px: { xs: 2, sm: 2.5 },
        py: 1.5,
        '& + &': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      <Box sx={{ flex: '1 1 240px' }}>
        <PersonName person={person} />
      </Box>
      <Typography variant="body2" sx={{ color: 'text.secondary' }}>
        Asked {formatInstant(person.createdAt)}
      </Typography>
      <Box sx={{ display: 'flex', gap: 1 }}>
        <Button variant="outlined" aria-label={`Refuse ${person.email}`} onClick={() => setAsking('refuse')}>
          Refuse
        </Button>
        <Button variant="contained" aria-label={`Approve ${person.email}`} onClick={() => setAsking('approve')}>
          Approve
        </Button>
      </Box>
      <ConfirmDialog
        open={asking === 'approve'}
        title={`Approve ${person.name}?`}
        confirmLabel="Approve"
        onConfirm={approve}
        onClose={close}
      >
        <Typography sx={{ mb: 2 }}>
          They get their role’s usual permissions. Their lending limit stays at zero until you set one under Roles.
        </Typography>
        <RoleField value={role} onChange={setRole} />
      </ConfirmDialog>
      <ConfirmDialog
        open={asking === 'refuse'}
        title={`Refuse ${person.name}?`}
        confirmLabel="Refuse"
        destructive
        onConfirm={() => changeAccess(person.id, { status: 'disabled' })}
        onClose={close}
      >
        Their account is disabled. You can enable it later.
      </ConfirmDialog>
    </Box>
  );
}

export function PendingPeople({ people }: { people: readonly StaffMember[] }): ReactElement {
  if (people.length === 0)
    return (
      <SectionCard
        title="Waiting for approval"
        description="Nobody is waiting. New people appear here when they first sign in."
      />
    );
  return (
    <SectionCard
      title={`Waiting for approval (${people.length})`}
      description="They have signed in with Microsoft, and can open nothing yet."
      flush
    >
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {people.map((person) => (
          <PendingPerson key={person.id} person={person} />
        ))}
      </Box>
    </SectionCard>
  );
}
