import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { ReactElement } from 'react';
import { ScrollRegion } from '@/shared/ui';
import type { PolicyChange } from '../model/policy-changes';

export function ChangesTable({ changes }: { changes: readonly PolicyChange[] }): ReactElement {
  return (
    <ScrollRegion label="Changes" maxHeight={280}>
      <Table stickyHeader>
        <TableHead>
          <TableRow>
            <TableCell>Line</TableCell>
            <TableCell align="right">Before</TableCell>
            <TableCell align="right">After</TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {changes.map(({ label, from, to }) => (
            <TableRow key={label}>
              <TableCell>{label}</TableCell>
              <TableCell align="right" sx={{ color: 'text.secondary' }}>
                {from}
              </TableCell>
              <TableCell align="right" sx={{ fontWeight: 600 }}>
                {to}
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </ScrollRegion>
  );
}
