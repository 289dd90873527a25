import { setDiagnostics } from '@codemirror/lint';
import { Annotation } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { styled } from '@mui/material/styles';
import { useEffect, useEffectEvent, useImperativeHandle, useRef, type ReactElement, type Ref } from 'react';
import type { Mistake } from '@/entities/template';
import { liquidExtensions } from '../../lib/liquid-extensions';
import type { FieldEntry } from '../../model/field-entries';
import { codeStyles } from './code-styles';

export interface CodeEditorHandle {
  /** Replaces the selection. Text of several lines, or marked as a block, gets lines of its own. */
  insert(write: (selected: string, before: string) => string, isBlock?: boolean): void;
  goToLine(line: number): void;
}

interface CodeEditorProps {
  ref: Ref<CodeEditorHandle>;
  value: string;
  entries: FieldEntry[];
  mistakes: Mistake[];
  onChange: (value: string) => void;
}

const Frame = styled('div')(({ theme }) => codeStyles(theme));
const fromOutside = Annotation.define<boolean>();

function insertInto(view: EditorView, ...[write, isBlock]: Parameters<CodeEditorHandle['insert']>): void {
  const { state } = view;
  const { from, to } = state.selection.main;
  const text = write(state.sliceDoc(from, to), state.sliceDoc(0, from));
  const needsLines = isBlock ?? text.includes('\n');
  const opening = needsLines && from > state.doc.lineAt(from).from ? '\n' : '';
  const closing = needsLines && to < state.doc.lineAt(to).to ? '\n' : '';
  view.dispatch(state.replaceSelection(opening + text + closing), { scrollIntoView: true });
  view.focus();
}

const lineIn = ({ state: { doc } }: EditorView, line: number): { from: number; to: number } =>
  doc.line(Math.min(line, doc.lines));

export function CodeEditor({ ref, value, entries, mistakes, onChange }: CodeEditorProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);
  const currentValue = useEffectEvent(() => value);
  // What was typed comes back as `value` a moment later, when more may have been typed since.
  const echoes = useRef(new Set<string>());

  useEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged || transactions.some((transaction) => transaction.annotation(fromOutside))) return;
      echoes.current.add(state.doc.toString());
      changed(state.doc.toString());
    });
    const view = new EditorView({
      parent: frame.current ?? undefined,
      doc: currentValue(),
      extensions: [liquidExtensions(entries), listener],
    });
    editor.current = view;
    return () => view.destroy();
  }, [entries]);

  useEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.toString() === value) return echoes.current.clear();
    if (echoes.current.has(value)) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: value },
      annotations: fromOutside.of(true),
    });
  }, [value]);

  useEffect(() => {
    const view = editor.current;
    if (!view) return;
    const marks = mistakes.map(({ line, message }) => {
      const { from, to } = lineIn(view, line);
      return { from, to, message, severity: 'error' as const };
    });
    view.dispatch(setDiagnostics(view.state, marks));
  }, [mistakes]);

  useImperativeHandle(ref, () => ({
    insert: (write, isBlock) => void (editor.current && insertInto(editor.current, write, isBlock)),
    goToLine(line) {
      const view = editor.current;
      if (!view) return;
      const { from } = lineIn(view, line);
      view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: 'center' }) });
      view.focus();
    },
  }));

  return <Frame ref={frame} />;
}
