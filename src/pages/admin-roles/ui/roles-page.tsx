import Button from '@mui/material/Button';
import { useState, type ReactElement } from 'react';
import {
  FLAG_LABELS,
  PersonStatus,
  ROLE_LABELS,
  StaffTable,
  useStaff,
  type StaffColumn,
  type StaffMember,
} from '@/entities/person';
import { formatDollars } from '@/shared/lib/money';
import { QueryContent } from '@/shared/ui/query-content';
import { AdminLayout } from '@/widgets/admin-layout';
import { AccessDialog } from './access-dialog';
import { AccessGuide } from './access-guide';

const permissionsOf = ({ role, flags }: StaffMember): string =>
  role === 'admin' ? 'All' : flags.map((flag) => FLAG_LABELS[flag]).join(', ') || 'None';

export function RolesPage(): ReactElement {
  const [editing, setEditing] = useState<StaffMember>();
  const columns: StaffColumn[] = [
    { heading: 'Status', cell: ({ status }) => <PersonStatus status={status} /> },
    { heading: 'Role', cell: ({ role }) => ROLE_LABELS[role] },
    { heading: 'Permissions', cell: permissionsOf },
    { heading: 'Lending limit', align: 'right', cell: ({ lendingLimitCents }) => formatDollars(lendingLimitCents) },
    {
      heading: 'Actions',
      align: 'right',
      cell: (person) => (
        <Button size="small" aria-label={`Edit ${person.email}`} onClick={() => setEditing(person)}>
          Edit
        </Button>
      ),
    },
  ];
  return (
    <AdminLayout section="roles">
      <QueryContent query={useStaff()} failure="People could not be loaded">
        {(staff) => <StaffTable staff={staff} columns={columns} />}
      </QueryContent>
      <AccessGuide />
      {editing && <AccessDialog person={editing} onClose={() => setEditing(undefined)} />}
    </AdminLayout>
  );
}
