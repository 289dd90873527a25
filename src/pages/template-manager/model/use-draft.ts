import { useRef, useState } from 'react';
import { contentOf, type TemplateContent, type TemplateDetail } from '@/entities/template';
import { hasStatus } from '@/shared/api';
import { useAutosave, type Autosave } from '@/shared/lib/autosave';
import { useTemplateActions } from '../api/templates';

export interface Draft {
  content: TemplateContent;
  autosave: Autosave;
  change(changes: Partial<TemplateContent>): void;
  /** Saves first, so that what is published is what is on screen. */
  publish(note: string): Promise<TemplateDetail>;
  /** Ends a conflict with another admin's save. */
  settle(theirs: TemplateDetail, keep: 'mine' | 'theirs'): void;
}

export function useDraft(template: TemplateDetail): Draft {
  const actions = useTemplateActions();
  const [content, setContent] = useState(() => contentOf(template));
  // A save can start before the next render, so it reads these and never the state.
  const latest = useRef(content);
  const revision = useRef(template.revision);

  function replace(next: TemplateContent): void {
    latest.current = next;
    setContent(next);
  }

  const autosave = useAutosave(async () => {
    // A name that is being retyped doesn't hold up the wording.
    const name = latest.current.name.trim() || template.name;
    revision.current = (await actions.save(template.id, { ...latest.current, name }, revision.current)).revision;
  });

  return {
    content,
    autosave,
    change(changes) {
      replace({ ...latest.current, ...changes });
      autosave.edited();
    },
    async publish(note) {
      if (!(await autosave.saveNow())) throw new Error('The draft isn’t saved yet, so it can’t be published.');
      return actions.publish(template.id, revision.current, note).catch((error: unknown) => {
        // Saving meets the same conflict, and then shows both drafts.
        if (hasStatus(error, 409)) autosave.edited();
        throw error;
      });
    },
    settle(theirs, keep) {
      revision.current = theirs.revision;
      if (keep === 'theirs') replace(contentOf(theirs));
      autosave.resolveConflict();
    },
  };
}
