import type { Change } from '@/entities/cash-flow';
import { toast } from '@/shared/ui';
import type { Editor } from './review';

/** For a change that takes something out of sight: the way back is offered where the person is looking. */
export function applyWithUndo(editor: Editor | undefined, change: Change, message: string): void {
  if (!editor) return;
  const editId = editor.apply(change);
  toast.info(message, { action: { label: 'Undo', onClick: () => editor.apply({ kind: 'undo', editId }) } });
}
