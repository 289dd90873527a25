import MoreHorizRounded from '@mui/icons-material/MoreHorizRounded';
import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { contentOf, MEDIA_TYPES, safeFileName, type TemplateContent, type TemplateSummary } from '@/entities/template';
import { messageOf } from '@/shared/api';
import { ConfirmDialog, saveFile, toast } from '@/shared/ui';
import { fetchTemplate, useTemplateActions } from '../api/templates';
import { writeTemplateFile } from '../lib/template-file';
import { editorPath } from '../model/locations';

interface TemplateMenuProps {
  template: TemplateSummary;
  /** What is in the editor, which may be newer than what is saved. */
  content?: TemplateContent;
  onDeleted?: () => void;
}

export function TemplateMenu({ template, content, onDeleted }: TemplateMenuProps): ReactElement {
  const { id, kind, name, isArchived } = template;
  const actions = useTemplateActions();
  const navigate = useNavigate();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [isDeleting, setIsDeleting] = useState(false);

  const run = (action: () => unknown) => async (): Promise<void> => {
    setAnchor(null);
    try {
      await action();
    } catch (error) {
      toast.error(messageOf(error));
    }
  };
  const draft = async (): Promise<TemplateContent> => content ?? contentOf(await fetchTemplate(id));

  const duplicate = run(async () => {
    const copy = await actions.create({ ...(await draft()), kind, name: `${name.slice(0, 73)} (copy)` });
    await navigate(editorPath(copy.id));
  });
  const download = run(async () => {
    saveFile(
      writeTemplateFile({ ...(await draft()), kind }),
      safeFileName([name, 'template'], 'json'),
      MEDIA_TYPES.json,
    );
  });
  const bringBack = run(() => actions.setArchived(id, false));
  const archive = run(async () => {
    await actions.setArchived(id, true);
    toast.success(`“${name}” can no longer be issued.`, { action: { label: 'Undo', onClick: bringBack } });
  });

  return (
    <>
      <IconButton
        aria-label={`More for ${name}`}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <MoreHorizRounded fontSize="small" />
      </IconButton>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        <MenuItem onClick={duplicate}>Duplicate</MenuItem>
        <MenuItem onClick={download}>Export</MenuItem>
        {template.publishedVersion === null ? (
          <MenuItem onClick={run(() => setIsDeleting(true))}>Delete</MenuItem>
        ) : (
          <MenuItem onClick={isArchived ? bringBack : archive}>{isArchived ? 'Bring back' : 'Archive'}</MenuItem>
        )}
      </Menu>
      <ConfirmDialog
        open={isDeleting}
        title={`Delete “${name}”?`}
        confirmLabel="Delete"
        destructive
        onConfirm={() => actions.remove(id).then(onDeleted)}
        onClose={() => setIsDeleting(false)}
      >
        This draft was never published, and can’t be brought back.
      </ConfirmDialog>
    </>
  );
}
