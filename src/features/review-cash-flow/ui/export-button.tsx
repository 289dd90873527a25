import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import Button from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { businessName } from '@/entities/business';
import { analysisPath, type AnalysisRecord } from '@/entities/cash-flow';
import { MEDIA_TYPES, safeFileName } from '@/entities/template';
import { api, messageOf } from '@/shared/api';
import { saveFile, toast } from '@/shared/ui';

const EXPORTS = [
  { path: 'report', format: 'pdf', label: 'Report (PDF)' },
  { path: 'workbook', format: 'xlsx', label: 'Workbook (XLSX)' },
] as const;

interface ExportButtonProps {
  record: AnalysisRecord;
  /** For the analysis as it was attached to this deal. */
  dealId?: string;
  /** The server writes from what is saved, so unsaved changes go first. */
  before?: () => Promise<unknown>;
}

export function ExportButton({ record, dealId, before }: ExportButtonProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const exporting = useMutation({
    async mutationFn({ path, format }: (typeof EXPORTS)[number]) {
      setAnchor(undefined);
      await before?.();
      const bytes = await api.download(`${analysisPath(record.id)}/${path}`, { query: { deal: dealId } });
      saveFile(bytes, safeFileName(['Cash flow', businessName(record.business)], format), MEDIA_TYPES[format]);
    },
    onError: (error) => toast.error(messageOf(error)),
  });
  return (
    <>
      <Button
        variant="outlined"
        aria-haspopup="menu"
        startIcon={<DownloadOutlined />}
        loading={exporting.isPending}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        Export
      </Button>
      <Menu open={Boolean(anchor)} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {EXPORTS.map((each) => (
          <MenuItem key={each.path} onClick={() => exporting.mutate(each)}>
            {each.label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
