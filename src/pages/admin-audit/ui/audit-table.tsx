import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TablePagination from '@mui/material/TablePagination';
import TableRow from '@mui/material/TableRow';
import type { ReactElement } from 'react';
import { AUDIT_EVENT_LABELS, type AuditEntry, type Paged } from '@/shared/contract';
import { formatInstant } from '@/shared/lib/calendar-date';
import { ScrollRegion, StatusChip } from '@/shared/ui';

const HEADINGS = ['Time', 'Person', 'Event', 'Outcome', 'Detail', 'Address'];

interface AuditTableProps {
  entries: Paged<AuditEntry>;
  timeZone?: string;
  onPage: (page: number) => void;
}

export function AuditTable({ entries: { data, pagination }, timeZone, onPage }: AuditTableProps): ReactElement {
  const total = `${pagination.isTotalCapped ? 'more than ' : ''}${pagination.total.toLocaleString('en-CA')}`;
  return (
    <>
      <ScrollRegion label="Audit trail">
        <Table sx={{ whiteSpace: 'nowrap' }}>
          <TableHead>
            <TableRow>
              {HEADINGS.map((heading) => (
                <TableCell key={heading}>{heading}</TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {data.map(({ id, at, email, event, outcome, detail, address, userAgent }) => (
              <TableRow key={id} hover>
                <TableCell>{formatInstant(at, timeZone)}</TableCell>
                <TableCell sx={{ maxWidth: 260, overflow: 'hidden', textOverflow: 'ellipsis' }}>
                  {email ?? (address ? 'Unknown' : 'System')}
                </TableCell>
                <TableCell>{AUDIT_EVENT_LABELS[event]}</TableCell>
                <TableCell>
                  {outcome === 'success' ? (
                    <StatusChip tone="success" label="Succeeded" />
                  ) : (
                    <StatusChip tone="error" label="Failed" />
                  )}
                </TableCell>
                <TableCell
                  sx={{ minWidth: 240, whiteSpace: 'normal', overflowWrap: 'anywhere', color: 'text.secondary' }}
                >
                  {detail}
                </TableCell>
                <TableCell title={userAgent ?? undefined} sx={{ color: 'text.secondary' }}>
                  {address}
                </TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </ScrollRegion>
      <TablePagination
        component="div"
        count={pagination.total}
        page={pagination.page - 1}
        rowsPerPage={pagination.pageSize}
        rowsPerPageOptions={[]}
        labelDisplayedRows={({ from, to }) => `${from}–${to} of ${total}`}
        onPageChange={(_, index) => onPage(index + 1)}
      />
    </>
  );
}
