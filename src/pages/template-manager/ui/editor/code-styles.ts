import type { CSSObject, Theme } from '@mui/material/styles';
import { inkOf, tintOf } from '@/shared/ui';

export const MONOSPACE = 'ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, monospace';

/** CodeMirror in the app's colours. The doubled `&&` outranks its own styles. */
export const codeStyles = ({ palette, shadows }: Theme): CSSObject => ({
  flex: 1,
  minHeight: 0,
  '&& .cm-editor': { height: '100%', fontSize: 12.5 },
  '&& .cm-focused': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },
  '&& .cm-scroller': { fontFamily: MONOSPACE, fontVariantLigatures: 'none', lineHeight: 1.65 },
  '&& .cm-content': { padding: '10px 8px 10px 0', caretColor: palette.text.primary, outline: 'none' },
  '&& .cm-gutters': { border: 0, background: 'transparent', color: palette.text.secondary },
  '&& .cm-gutter-lint': { width: 14, '& .cm-lint-marker': { width: 10, height: 10, marginTop: 1 } },
  '& .cm-field': { borderRadius: 3, color: inkOf(palette, 'primary'), background: tintOf(palette, 'primary') },
  '& .cm-tag': { color: inkOf(palette, 'secondary') },
  '& .cm-strong': { fontWeight: 700 },
  '&& .cm-tooltip, && .cm-panels': {
    border: `1px solid ${palette.divider}`,
    background: palette.background.paper,
    color: palette.text.primary,
  },
  '&& .cm-tooltip': { borderRadius: 6, boxShadow: shadows[4], overflow: 'hidden' },
  '&&& .cm-tooltip-autocomplete li': { padding: '3px 8px', fontFamily: MONOSPACE },
  '&&& .cm-tooltip-autocomplete li[aria-selected]': { background: tintOf(palette, 'primary'), color: 'inherit' },
  '&& .cm-completionDetail': { marginLeft: 12, fontStyle: 'normal', color: palette.text.secondary },
  '&& .cm-button, && .cm-textfield': { background: 'transparent', color: 'inherit', borderRadius: 4, fontSize: 12 },
});
