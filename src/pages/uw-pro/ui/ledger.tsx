import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import type { Working } from '@/entities/deal';

const LEDGER = {
  m: 0,
  fontSize: '0.8125rem',
  '& > div': { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) auto', columnGap: 1.5, py: 0.25 },
  '& dt': { overflowWrap: 'anywhere', fontVariantNumeric: 'normal' },
  '& dd': { m: 0, textAlign: 'right' },
  '& dd + dd': { gridColumn: '1 / -1', textAlign: 'left', typography: 'caption', color: 'text.secondary' },
};

/** Labels on the left, figures on the right. */
export function Ledger({ lines }: { lines: Working['inputs'] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <Box component="dl" sx={LEDGER}>
      {lines.map(({ label, value, note }, at) => (
        <div key={at}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          {note && <dd>{note}</dd>}
        </div>
      ))}
    </Box>
  );
}
