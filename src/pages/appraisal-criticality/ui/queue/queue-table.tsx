import Link from '@mui/material/Link';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { CriticalityChip, type QueueRow } from '@/entities/appraisal';
import { formatDate, formatInstant } from '@/shared/lib/calendar-date';
import { formatDollars } from '@/shared/lib/money';
import { reviewPath } from '../../model/review-path';

const NAMED_FINDINGS = 3;
const FROM_TABLET = { display: { xs: 'none', sm: 'table-cell' }, whiteSpace: 'nowrap' };
const FROM_DESKTOP = { display: { xs: 'none', lg: 'table-cell' }, whiteSpace: 'nowrap' };

function standing({ openFindings, gapCount }: QueueRow): string {
  const more = openFindings.length - NAMED_FINDINGS;
  const parts = [
    ...openFindings.slice(0, NAMED_FINDINGS),
    more > 0 && `${more} more`,
    gapCount > 0 && `${gapCount} to verify`,
  ];
  return parts.filter(Boolean).join(' · ') || 'No open findings';
}

export function QueueTable({ rows }: { rows: readonly QueueRow[] }): ReactElement {
  return (
    <Table
      aria-label="Reviews, most critical first"
      sx={{ '& tr > :first-child': { pl: { xs: 2, sm: 2.5 } }, '& tr > :last-child': { pr: 2.5 } }}
    >
      <TableHead>
        <TableRow>
          <TableCell sx={{ width: 120 }}>Criticality</TableCell>
          <TableCell>Property</TableCell>
          <TableCell align="right" sx={FROM_TABLET}>
            Value
          </TableCell>
          <TableCell sx={FROM_DESKTOP}>Effective</TableCell>
          <TableCell sx={FROM_TABLET}>Deal</TableCell>
          <TableCell sx={FROM_DESKTOP}>Last change</TableCell>
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map((row) => (
          <TableRow key={row.id} hover sx={{ position: 'relative' }}>
            <TableCell>
              <CriticalityChip criticality={row.criticality} />
            </TableCell>
            <TableCell sx={{ overflowWrap: 'anywhere', py: 1.25, fontVariantNumeric: 'normal' }}>
              <Link
                component={RouterLink}
                to={reviewPath(row.id)}
                color="inherit"
                underline="hover"
                sx={{ fontWeight: 600, '&::after': { content: '""', position: 'absolute', inset: 0 } }}
              >
                {row.address ?? row.fileName ?? 'Untitled review'}
              </Link>
              <Typography variant="caption" component="p" color="textSecondary">
                {standing(row)}
              </Typography>
            </TableCell>
            <TableCell align="right" sx={FROM_TABLET}>
              {row.valueCents === null ? 'Missing' : formatDollars(row.valueCents)}
            </TableCell>
            <TableCell sx={FROM_DESKTOP}>{row.effectiveDate ? formatDate(row.effectiveDate) : 'Missing'}</TableCell>
            <TableCell sx={{ ...FROM_TABLET, color: row.dealReference ? undefined : 'text.secondary' }}>
              {row.dealReference ?? 'Not attached'}
            </TableCell>
            <TableCell sx={FROM_DESKTOP}>
              {row.updatedBy}
              <Typography variant="caption" component="p" color="textSecondary">
                {formatInstant(row.updatedAt)}
              </Typography>
            </TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
