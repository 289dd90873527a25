import Box from '@mui/material/Box';
import { alpha } from '@mui/material/styles';
import { useMemo, type ReactElement } from 'react';
import type { TemplateContent } from '@/entities/template';
import { EmptyState, tintOf } from '@/shared/ui';
import { compareContents } from '../../model/compare';
import { MONOSPACE } from './code-styles';

const SIGNS = { added: '+', removed: '−', none: '', skipped: '' };

export function Comparison({ before, after }: Record<'before' | 'after', TemplateContent>): ReactElement {
  const lines = useMemo(() => compareContents(before, after), [before, after]);
  if (lines.length === 0)
    return <EmptyState title="No differences" description="The two are the same, word for word." />;
  return (
    <Box
      role="region"
      aria-label="Differences"
      tabIndex={0}
      sx={({ palette }) => ({
        maxHeight: '52vh',
        overflowY: 'auto',
        border: `1px solid ${palette.divider}`,
        borderRadius: 1,
        font: `12px/1.7 ${MONOSPACE}`,
        color: 'text.primary',
        '& > div': {
          display: 'grid',
          gridTemplateColumns: '36px 22px 1fr',
          pr: 1,
          whiteSpace: 'pre-wrap',
          overflowWrap: 'anywhere',
        },
        '& > div > span:not(:last-of-type)': { textAlign: 'right', pr: 1, userSelect: 'none' },
        '& .none, & .skipped': { color: 'text.secondary' },
        '& .added': { bgcolor: tintOf(palette, 'success') },
        '& .removed': { bgcolor: tintOf(palette, 'error') },
        '& ins': { textDecoration: 'none', bgcolor: alpha(palette.success.main, 0.22) },
        '& del': { bgcolor: alpha(palette.error.main, 0.22) },
      })}
    >
      {lines.map(({ change, number, parts }, index) => {
        const Mark = change === 'added' ? 'ins' : 'del';
        return (
          <div key={index} className={change}>
            <span>{number}</span>
            <span>{SIGNS[change]}</span>
            <span>{parts.map(({ text, isMarked }, at) => (isMarked ? <Mark key={at}>{text}</Mark> : text))}</span>
          </div>
        );
      })}
    </Box>
  );
}
