import AltRouteRounded from '@mui/icons-material/AltRouteRounded';
import DrawOutlined from '@mui/icons-material/DrawOutlined';
import FormatBoldRounded from '@mui/icons-material/FormatBoldRounded';
import FormatItalicRounded from '@mui/icons-material/FormatItalicRounded';
import FormatListBulletedRounded from '@mui/icons-material/FormatListBulletedRounded';
import FormatQuoteRounded from '@mui/icons-material/FormatQuoteRounded';
import InsertPageBreakOutlined from '@mui/icons-material/InsertPageBreakOutlined';
import TableChartOutlined from '@mui/icons-material/TableChartOutlined';
import TitleRounded from '@mui/icons-material/TitleRounded';
import IconButton from '@mui/material/IconButton';
import type SvgIcon from '@mui/material/SvgIcon';
import Tooltip from '@mui/material/Tooltip';
import type { ReactNode } from 'react';
import type { CodeEditorHandle } from './code-editor';

interface Format {
  label: string;
  Icon: typeof SvgIcon;
  write: (selected: string) => string;
  isInline?: boolean;
}

const FORMATS: Format[] = [
  { label: 'Heading', Icon: TitleRounded, write: (text) => `## ${text || 'Heading'}` },
  { label: 'Bold', Icon: FormatBoldRounded, write: (text) => `**${text || 'bold'}**`, isInline: true },
  { label: 'Italic', Icon: FormatItalicRounded, write: (text) => `*${text || 'italic'}*`, isInline: true },
  { label: 'List', Icon: FormatListBulletedRounded, write: (text) => (text || 'Item').replace(/^/gm, '- ') },
  { label: 'Notice', Icon: FormatQuoteRounded, write: (text) => `${(text || 'Notice').replace(/^/gm, '> ')}\n` },
  {
    label: 'Table',
    Icon: TableChartOutlined,
    write: (text) => `${text}\n| Item | Amount |\n|---|--:|\n| First | 0 |\n`,
  },
  {
    label: 'Condition',
    Icon: AltRouteRounded,
    write: (text) => `{% if lender.phone %}\n${text || 'Call us at {{ lender.phone }}.'}\n{% endif %}`,
  },
  { label: 'Signature line', Icon: DrawOutlined, write: (text) => `${text}{% signature author.name, "Role" %}` },
  { label: 'Page break', Icon: InsertPageBreakOutlined, write: (text) => `${text}{% pagebreak %}` },
];

export function FormatBar({ insert }: Pick<CodeEditorHandle, 'insert'>): ReactNode {
  return FORMATS.map(({ label, Icon, write, isInline }) => (
    <Tooltip key={label} title={label}>
      <IconButton size="small" onClick={() => insert(write, !isInline)}>
        <Icon sx={{ fontSize: 18 }} />
      </IconButton>
    </Tooltip>
  ));
}
