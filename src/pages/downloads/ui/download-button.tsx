import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import Button from '@mui/material/Button';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { messageOf } from '@/shared/api';
import { toast } from '@/shared/ui';

interface DownloadButtonProps {
  /** What is downloaded, for a screen reader. */
  subject: string;
  format: string;
  save: () => Promise<void>;
}

export function DownloadButton({ subject, format, save }: DownloadButtonProps): ReactElement {
  const download = useMutation({ mutationFn: save, onError: (error) => toast.error(messageOf(error)) });
  return (
    <Button
      size="small"
      variant="outlined"
      startIcon={<FileDownloadOutlined />}
      aria-label={`Download ${subject} as ${format}`}
      loading={download.isPending}
      onClick={() => download.mutate()}
      sx={{ flexShrink: 0, minWidth: 84 }}
    >
      {format}
    </Button>
  );
}
