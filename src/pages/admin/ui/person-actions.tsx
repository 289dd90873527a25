import Button from '@mui/material/Button';
import { useState, type ReactElement } from 'react';
import { useStaffActions, type StaffMember } from '@/entities/person';
import { ConfirmDialog, toast } from '@/shared/ui';

interface ActionProps {
  label: string;
  person: StaffMember;
  consequence: string;
  outcome: string;
  destructive?: boolean;
  act: () => Promise<void>;
}

function Action({ label, person, consequence, outcome, destructive, act }: ActionProps): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  async function confirm(): Promise<void> {
    await act();
    toast.success(`${person.name} is ${outcome}.`);
  }
  return (
    <>
      <Button
        size="small"
        color={destructive ? 'error' : 'primary'}
        aria-label={`${label} ${person.email}`}
        onClick={() => setIsAsking(true)}
      >
        {label}
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={`${label} ${person.name}?`}
        confirmLabel={label}
        destructive={destructive}
        onConfirm={confirm}
        onClose={() => setIsAsking(false)}
      >
        {consequence}
      </ConfirmDialog>
    </>
  );
}

export function PersonActions({ person }: { person: StaffMember }): ReactElement {
  const { changeAccess, endSessions } = useStaffActions();
  if (person.status === 'disabled') {
    return (
      <Action
        label="Enable"
        person={person}
        outcome="enabled"
        consequence="They can sign in again, with the role and lending limit that they had."
        act={() => changeAccess(person.id, { status: 'active' })}
      />
    );
  }
  return (
    <>
      {person.openSessions > 0 && (
        <Action
          label="Sign out"
          person={person}
          outcome="signed out everywhere"
          consequence="Their sessions end on every computer. They can sign in again."
          act={() => endSessions(person.id)}
        />
      )}
      <Action
        label="Disable"
        destructive
        person={person}
        outcome="disabled"
        consequence="Their sessions end at once, and they can’t sign in until you enable them. Their work is kept."
        act={() => changeAccess(person.id, { status: 'disabled' })}
      />
    </>
  );
}
