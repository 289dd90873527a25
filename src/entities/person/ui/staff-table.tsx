import Button from '@mui/material/Button';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TablePagination from '@mui/material/TablePagination';
import TableRow from '@mui/material/TableRow';
import TextField from '@mui/material/TextField';
import Papa from 'papaparse';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatCents } from '@/shared/lib/money';
import { EmptyState, saveFile, ScrollRegion, SectionCard } from '@/shared/ui';
import { FLAG_LABELS, ROLE_LABELS, STATUS_LABELS } from '../model/labels';
import type { StaffMember } from '../model/person';
import { searchStaff } from '../model/search-staff';
import { PersonName } from './person-name';

const PAGE_SIZE = 25;

export interface StaffColumn {
  heading: string;
  align?: 'right';
  cell: (person: StaffMember) => ReactNode;
}

function exportStaff(staff: readonly StaffMember[]): void {
  const rows = staff.map((person) => ({
    Name: person.name,
    Email: person.email,
    'Object id': person.objectId,
    Status: STATUS_LABELS[person.status],
    Role: ROLE_LABELS[person.role],
    Permissions: person.flags.map((flag) => FLAG_LABELS[flag]).join('; '),
    'Lending limit': formatCents(person.lendingLimitCents),
    'Last sign-in (UTC)': person.lastSignedInAt,
  }));
  // The byte-order mark makes Excel read the accents.
  saveFile(new TextEncoder().encode(`\uFEFF${Papa.unparse(rows, { escapeFormulae: true })}`), 'people.csv', 'text/csv');
}

/** People, with search, paging and export. The caller chooses what is shown beside each name. */
export function StaffTable({
  staff,
  columns,
}: {
  staff: readonly StaffMember[];
  columns: readonly StaffColumn[];
}): ReactElement {
  const [{ search, page }, setView] = useState({ search: '', page: 0 });
  const found = searchStaff(staff, search);
  const actions = (
    <>
      <TextField
        type="search"
        placeholder="Name, role or status"
        value={search}
        onChange={({ target }) => setView({ search: target.value, page: 0 })}
        slotProps={{ htmlInput: { 'aria-label': 'Search people' } }}
        sx={{ width: 220 }}
      />
      <Button variant="outlined" disabled={found.length === 0} onClick={() => exportStaff(found)}>
        Export
      </Button>
    </>
  );

  return (
    <SectionCard title="People" description="Everyone appears here after their first sign-in." actions={actions} flush>
      {found.length === 0 ? (
        <EmptyState
          title="Nobody matches"
          action={
            <Button variant="outlined" onClick={() => setView({ search: '', page: 0 })}>
              Clear the search
            </Button>
          }
        />
      ) : (
        <ScrollRegion label="People">
          <Table>
            <TableHead>
              <TableRow>
                <TableCell>Person</TableCell>
                {columns.map(({ heading, align }) => (
                  <TableCell key={heading} align={align}>
                    {heading}
                  </TableCell>
                ))}
              </TableRow>
            </TableHead>
            <TableBody>
              {found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((person) => (
                <TableRow key={person.id} hover>
                  <TableCell>
                    <PersonName person={person} />
                  </TableCell>
                  {columns.map(({ heading, align, cell }) => (
                    <TableCell key={heading} align={align} sx={{ whiteSpace: 'nowrap' }}>
                      {cell(person)}
                    </TableCell>
                  ))}
                </TableRow>
              ))}
            </TableBody>
          </Table>
        </ScrollRegion>
      )}
      {found.length > PAGE_SIZE && (
        <TablePagination
          component="div"
          count={found.length}
          page={page}
          rowsPerPage={PAGE_SIZE}
          rowsPerPageOptions={[]}
          onPageChange={(_, next) => setView({ search, page: next })}
        />
      )}
    </SectionCard>
  );
}
