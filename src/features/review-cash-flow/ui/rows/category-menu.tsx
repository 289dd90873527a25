import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import type { ReactElement } from 'react';
import { CATEGORIES, CATEGORY_LABELS, directionOf, type Category, type Row } from '@/entities/cash-flow';

interface CategoryMenuProps {
  anchor: Element;
  rows: readonly Row[];
  onClose: (chosen?: Category) => void;
}

/** Only the categories that fit the way that the rows' money goes. Typing a name's first letters finds it. */
export function CategoryMenu({ anchor, rows, onClose }: CategoryMenuProps): ReactElement {
  const directions = new Set(rows.map(({ amountCents }) => directionOf(amountCents)));
  const categories = new Set([...directions].flatMap((direction) => CATEGORIES[direction]));
  return (
    <Menu
      open
      anchorEl={anchor}
      onClose={() => onClose()}
      slotProps={{ list: { 'aria-label': 'Category', dense: true } }}
    >
      {[...categories].map((category) => (
        <MenuItem
          key={category}
          selected={rows.every((row) => row.category === category)}
          onClick={() => onClose(category)}
        >
          {CATEGORY_LABELS[category]}
        </MenuItem>
      ))}
    </Menu>
  );
}
