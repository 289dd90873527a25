import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { inkOf, tintOf } from '@/shared/ui';

/** For whatever is seen only while the sidebar is expanded. It stays in place for screen readers. */
export const WHEN_EXPANDED = {
  whiteSpace: 'nowrap',
  transition: 'opacity 0.2s',
  '[data-expanded=false] &': { opacity: 0 },
} as const;

interface SidebarRowProps {
  icon: ReactNode;
  label: string;
  to?: string;
  isCurrent?: boolean;
  isNested?: boolean;
  onClick?: () => void;
}

/** A link or a button. Its icon sits in the middle of the collapsed sidebar, and stays there as it expands. */
export function SidebarRow({ icon, label, to, isCurrent, isNested, onClick }: SidebarRowProps): ReactElement {
  return (
    <ButtonBase
      {...(to && { component: Link, to })}
      aria-current={isCurrent ? 'page' : undefined}
      onClick={onClick}
      sx={({ palette }) => ({
        justifyContent: 'flex-start',
        gap: 1.5,
        width: '100%',
        height: isNested ? 34 : 38,
        pl: '19px',
        overflow: 'hidden',
        borderRadius: 1,
        typography: isNested ? 'body2' : 'body1',
        fontWeight: isCurrent ? 600 : 500,
        color: isCurrent ? inkOf(palette, 'primary') : palette.text.secondary,
        bgcolor: isCurrent ? tintOf(palette, 'primary') : 'transparent',
        transition: 'background-color 0.2s, color 0.2s, padding 0.3s',
        '&:hover': isCurrent ? {} : { color: palette.text.primary, bgcolor: palette.action.hover },
        '&.Mui-focusVisible': { outlineOffset: -2 },
        '& > svg': { fontSize: isNested ? 17 : 20, width: 20 },
        '[data-expanded=true] &': isNested ? { pl: '48px', gap: 1 } : {},
      })}
    >
      {icon}
      <Box component="span" sx={WHEN_EXPANDED}>
        {label}
      </Box>
    </ButtonBase>
  );
}
