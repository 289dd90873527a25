import ContentCopyOutlined from '@mui/icons-material/ContentCopyOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import {
  draftSection,
  NOTE_SECTION_LABELS,
  notesOf,
  type DealView,
  type NoteSection,
  type WrittenSection,
  type WrittenSections,
} from '@/entities/deal-file';
import { useWriteUp, WriteUpConflict, WriteUpLayout } from '@/features/edit-write-up';
import { SectionCard, toast } from '@/shared/ui';
import { NoteField } from './note-field';

export function NotesEditor({ view }: { view: DealView }): ReactElement {
  const writeUp = useWriteUp<WrittenSections>({
    view,
    read: ({ notes }) => ({ version: notes.version, parts: notes.sections }),
    toAction: (sections, notesVersion) => ({ type: 'write_notes', notesVersion, sections }),
  });
  const { parts: sections, autosave } = writeUp;
  const notes = notesOf({ ...view, notes: { ...view.notes, sections } });

  function write(section: NoteSection, written: WrittenSection | undefined): void {
    const { [section]: replaced, ...others } = sections;
    writeUp.edit(written ? { ...others, [section]: written } : others);
  }

  async function copy(): Promise<void> {
    const parts = notes.filter(({ text }) => text.trim()).map(({ title, text }) => `${title.toUpperCase()}\n${text}`);
    await navigator.clipboard.writeText([view.reference, ...parts].join('\n\n'));
    toast.success('The notes are on the clipboard.');
  }

  return (
    <WriteUpLayout view={view} saving={{ autosave, saved: view.notes.saved }}>
      <SectionCard
        title="UW notes"
        description="A section follows the deal until you edit it. After that, any figure in it that changes is pointed out."
        actions={
          <Button
            variant="outlined"
            startIcon={<ContentCopyOutlined />}
            onClick={() => void copy().catch(() => toast.error('The browser didn’t allow copying.'))}
          >
            Copy
          </Button>
        }
      >
        <Box sx={{ display: 'grid', gap: 2 }}>
          {notes.map((note) => (
            <NoteField
              key={note.section}
              view={view}
              note={note}
              written={sections[note.section]}
              onWrite={(written) => write(note.section, written)}
            />
          ))}
        </Box>
      </SectionCard>
      <WriteUpConflict
        writeUp={writeUp}
        titleOf={(section) => NOTE_SECTION_LABELS[section]}
        textOf={(section, parts) => parts[section]?.text ?? draftSection(section, view)}
      />
    </WriteUpLayout>
  );
}
