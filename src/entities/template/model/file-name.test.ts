import { expect, test } from 'vitest';
import { safeFileName } from './file-name';

test.each([
  [['Lettre d’engagement', undefined, 'Côté'], 'Lettre d’engagement - Côté.pdf'],
  [['../../notes', 'a\\b:c'], 'notes - a b c.pdf'],
  [['=1+1', '"x"\r\ny. '], '1+1 - x y.pdf'],
  [['report\u202efdp.exe'], 'reportfdp.exe.pdf'],
  [['CON'], 'CON_.pdf'],
  [['', '???'], 'Document.pdf'],
  [['😀'.repeat(200)], `${'😀'.repeat(45)}.pdf`],
])('%j', (parts, name) => {
  expect(safeFileName(parts, 'pdf')).toBe(name);
});
