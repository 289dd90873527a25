import HistoryRounded from '@mui/icons-material/HistoryRounded';
import Button from '@mui/material/Button';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Mistake, TemplateContent, TemplateDetail } from '@/entities/template';
import { paths } from '@/shared/config';
import { ConfirmDialog, SaveState, toast } from '@/shared/ui';
import type { Draft } from '../../model/use-draft';
import { TemplateMenu } from '../template-menu';
import { ConflictDialog } from './conflict-dialog';
import { VersionsDialog } from './versions-dialog';

interface EditorActionsProps {
  template: TemplateDetail;
  draft: Draft;
  mistakes: Mistake[];
}

export function EditorActions({ template, draft, mistakes }: EditorActionsProps): ReactElement {
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'versions' | 'publish'>();
  const close = (): void => setDialog(undefined);
  const { autosave, content } = draft;
  const isPublishable =
    mistakes.length === 0 && content.name.trim() !== '' && (template.hasChanges || autosave.status !== 'saved');

  function restore(restored: TemplateContent, version: number): void {
    draft.change(restored);
    close();
    const action = { label: 'Undo', onClick: () => draft.change(content) };
    toast.success(`Version ${version} is now the draft. Publish it to put it in use.`, { action });
  }

  async function publish(note: string): Promise<void> {
    toast.success(`Version ${(await draft.publish(note)).publishedVersion} is published.`);
  }

  function leave(): void {
    autosave.discard();
    void navigate(paths.templateManager);
  }

  return (
    <>
      <SaveState status={autosave.status} error={autosave.error} />
      <Button
        variant="outlined"
        startIcon={<HistoryRounded />}
        disabled={template.versions.length === 0}
        onClick={() => setDialog('versions')}
        sx={{ ml: 1 }}
      >
        Versions
      </Button>
      <Button variant="contained" disabled={!isPublishable} onClick={() => setDialog('publish')}>
        Publish
      </Button>
      <TemplateMenu template={template} content={content} onDeleted={leave} />
      {dialog === 'versions' && (
        <VersionsDialog template={template} draft={content} onRestore={restore} onClose={close} />
      )}
      {autosave.status === 'inConflict' && <ConflictDialog templateId={template.id} draft={draft} />}
      <ConfirmDialog
        open={dialog === 'publish'}
        title="Publish this draft?"
        confirmLabel="Publish"
        reasonLabel="What changed (optional)"
        reasonIsOptional
        onConfirm={publish}
        onClose={close}
      >
        {template.isArchived
          ? 'It stays archived until you bring it back.'
          : 'Staff will issue this wording from now on.'}{' '}
        Documents that were already issued don’t change.
      </ConfirmDialog>
    </>
  );
}
