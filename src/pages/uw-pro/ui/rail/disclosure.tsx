import ExpandMoreRounded from '@mui/icons-material/ExpandMoreRounded';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import { useState, type ReactElement, type ReactNode } from 'react';

interface DisclosureProps {
  summary: ReactNode;
  /** Under the summary, inside the button. */
  detail?: ReactNode;
  children: ReactNode;
}

const BUTTON = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) 16px',
  columnGap: 0.75,
  width: '100%',
  px: 1,
  py: 0.5,
  borderRadius: 0.75,
  typography: 'body2',
  textAlign: 'left',
  fontVariantNumeric: 'tabular-nums',
  '&:hover': { bgcolor: 'action.hover' },
  '&.Mui-focusVisible': { outlineOffset: -2 },
  '& > svg': { fontSize: 16, color: 'text.secondary', transition: 'rotate 0.2s' },
  '&[aria-expanded=true] > svg': { rotate: '180deg' },
  '& > span': { display: 'flex', justifyContent: 'space-between', alignItems: 'baseline', gap: 1 },
};

/** Opens in place, so what it shows goes on following the form. */
export function Disclosure({ summary, detail, children }: DisclosureProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Box sx={{ mx: -1 }}>
      <ButtonBase aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)} sx={BUTTON}>
        <span>{summary}</span>
        <ExpandMoreRounded />
        {detail}
      </ButtonBase>
      {isOpen && <Box sx={{ px: 1, pt: 0.5, pb: 1 }}>{children}</Box>}
    </Box>
  );
}
