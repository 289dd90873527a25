import { useState } from 'react';
import { storedText } from '@/shared/lib/browser-storage';

export const SIDEBAR_WIDTH = { expanded: 280, collapsed: 90 } as const;

const storedPin = storedText('sidebarPinned');

export interface SidebarControls {
  isPinned: boolean;
  /** Held open, so the page makes room for it. */
  isOpen: boolean;
  /** Open, or lying over the page while the pointer or the keyboard is on it. */
  isExpanded: boolean;
  togglePin(): void;
  toggleCollapse(): void;
  setVisited(isVisited: boolean): void;
  /** A link was followed. */
  settle(): void;
}

/** @param isRoomy Until someone chooses, the sidebar is pinned wherever there is room for it. */
export function useSidebar(isRoomy: boolean): SidebarControls {
  const [isPinned, setPinned] = useState(() => (storedPin.read() ?? String(isRoomy)) === 'true');
  const [isOpen, setOpen] = useState(isPinned);
  const [isVisited, setVisited] = useState(false);

  return {
    isPinned,
    isOpen,
    isExpanded: isOpen || isVisited,
    setVisited,
    togglePin() {
      storedPin.write(String(!isPinned));
      setPinned(!isPinned);
      setOpen(!isPinned);
    },
    toggleCollapse() {
      setOpen(!isOpen);
      // The pointer is still on the sidebar, which would otherwise seem not to have collapsed.
      setVisited(false);
    },
    settle: () => setOpen(isOpen && isPinned),
  };
}
