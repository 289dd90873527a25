import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintGutter } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import { FILTERS } from '@/entities/template';
import { reachField, type FieldEntry } from '../model/field-entries';

function marking(regexp: RegExp, className: string): Extension {
  const matcher = new MatchDecorator({ regexp, decoration: Decoration.mark({ class: className }) });
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      update(update: ViewUpdate): void {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

const FILTER_COMPLETIONS: Completion[] = [...FILTERS].map(([label, { help }]) => ({ label, detail: help }));

function complete(context: CompletionContext, entries: FieldEntry[]): CompletionResult | null {
  const tag = context.matchBefore(/\{[{%][^}]*/);
  const word = context.matchBefore(/[\w.]*/);
  if (!tag || !word || (word.text === '' && !context.explicit)) return null;
  if (/\|\s*\w*$/.test(tag.text)) return { from: word.from, options: FILTER_COMPLETIONS };
  if (/^\{%-?\s*\w*$/.test(tag.text) || tag.text.split('"').length % 2 === 0) return null;
  const before = context.state.sliceDoc(0, tag.from);
  const options = entries.flatMap((entry) => {
    const { name, loops } = reachField(entry, before);
    return loops.length > 0 ? [] : { label: name, detail: entry.field.label };
  });
  return { from: word.from, options, validFor: /^[\w.]*$/ };
}

/** Tab is left to the browser, so the keyboard is never trapped in the editor. */
export const liquidExtensions = (entries: FieldEntry[]): Extension => [
  lineNumbers(),
  lintGutter(),
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
  autocompletion({ icons: false, override: [(context) => complete(context, entries)] }),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'Wording', tabindex: '0' }),
  marking(/\{\{.*?\}\}/g, 'cm-field'),
  marking(/\{%.*?%\}/g, 'cm-tag'),
  marking(/^#{1,6} .*|\*\*[^*]+\*\*/g, 'cm-strong'),
];
