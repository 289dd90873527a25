import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { NOT_AVAILABLE, type Working } from '@/entities/deal';
import { Disclosure } from './disclosure';
import { WorkingPanel } from './working-panel';

export function FigureRow({ working, remark }: { working: Working; remark?: string }): ReactElement {
  const isKnown = working.result !== NOT_AVAILABLE;
  const summary = (
    <>
      <Box component="span" sx={{ color: 'text.secondary', fontVariantNumeric: 'normal' }}>
        {working.label}
        {remark && ` · ${remark}`}
      </Box>{' '}
      <Box
        component="span"
        sx={{ whiteSpace: 'nowrap', ...(isKnown ? { fontWeight: 550 } : { color: 'text.secondary' }) }}
      >
        {working.result}
      </Box>
    </>
  );
  return (
    <Disclosure summary={summary}>
      <WorkingPanel working={working} />
    </Disclosure>
  );
}
