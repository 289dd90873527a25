import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import KeyboardDoubleArrowLeftRounded from '@mui/icons-material/KeyboardDoubleArrowLeftRounded';
import KeyboardDoubleArrowRightRounded from '@mui/icons-material/KeyboardDoubleArrowRightRounded';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import LockOutlined from '@mui/icons-material/LockOutlined';
import PushPinOutlined from '@mui/icons-material/PushPinOutlined';
import PushPinRounded from '@mui/icons-material/PushPinRounded';
import SettingsBrightnessOutlined from '@mui/icons-material/SettingsBrightnessOutlined';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useThemeChoice } from '@/features/switch-theme';
import { BrandMark, toast } from '@/shared/ui';
import type { SidebarControls } from '../model/use-sidebar';
import { SidebarAccount } from './sidebar-account';
import { SidebarNavigation } from './sidebar-navigation';
import { SidebarRow, WHEN_EXPANDED } from './sidebar-row';

export interface SidebarContentProps {
  isAlwaysDark: boolean;
  /** A phone's drawer has none: it is neither pinned nor collapsed. */
  controls?: SidebarControls;
  onNavigate: () => void;
  onOpenEncryption: () => void;
}

export function SidebarContent(props: SidebarContentProps): ReactElement {
  const { isAlwaysDark, controls, onNavigate, onOpenEncryption } = props;
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25, flexShrink: 0, height: 68, pl: '29px', pr: 2 }}>
        <BrandMark size={32} />
        <Typography variant="h3" component="p" sx={{ ...WHEN_EXPANDED, flex: 1, fontSize: '1rem' }}>
          UW Suite
        </Typography>
        {controls && (
          <Tooltip title={controls.isPinned ? 'Unpin sidebar' : 'Pin sidebar'}>
            <IconButton size="small" onClick={controls.togglePin} sx={{ ...WHEN_EXPANDED, '& svg': { fontSize: 18 } }}>
              {controls.isPinned ? <PushPinRounded /> : <PushPinOutlined sx={{ rotate: '45deg' }} />}
            </IconButton>
          </Tooltip>
        )}
      </Box>
      <SidebarNavigation onNavigate={onNavigate} />
      <Box sx={{ px: 2, pb: 1.5 }}>
        <SidebarRow icon={<LockOutlined />} label="Encryption settings" onClick={onOpenEncryption} />
        <ThemeRow isAlwaysDark={isAlwaysDark} />
        {controls && (
          <SidebarRow
            icon={controls.isOpen ? <KeyboardDoubleArrowLeftRounded /> : <KeyboardDoubleArrowRightRounded />}
            label={controls.isOpen ? 'Collapse sidebar' : 'Expand sidebar'}
            onClick={controls.toggleCollapse}
          />
        )}
      </Box>
      <SidebarAccount />
    </>
  );
}

function ThemeRow({ isAlwaysDark }: { isAlwaysDark: boolean }): ReactElement {
  const { theme, resolvedTheme, send } = useThemeChoice();
  const next = resolvedTheme === 'dark' ? 'light' : 'dark';

  function toggle(): void {
    send({ type: 'theme.toggled' });
    // Otherwise the button would seem to have done nothing.
    if (isAlwaysDark) toast.info(`The theme is now ${next}. UW Pro and BFS CF PRO are always dark.`);
  }

  return (
    <Box sx={{ position: 'relative' }}>
      <SidebarRow
        icon={next === 'dark' ? <DarkModeOutlined /> : <LightModeOutlined />}
        label={`Switch to ${next} theme`}
        onClick={toggle}
      />
      {theme !== 'system' && (
        <Tooltip title="Follow the system theme">
          <IconButton
            size="small"
            onClick={() => send({ type: 'system.chosen' })}
            sx={{ position: 'absolute', top: 5, left: 219 }}
          >
            <SettingsBrightnessOutlined sx={{ fontSize: 18 }} />
          </IconButton>
        </Tooltip>
      )}
    </Box>
  );
}
