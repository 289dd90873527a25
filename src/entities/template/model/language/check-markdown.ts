import type { Mistake } from './mistake';

const LIQUID = /\{\{.*?\}\}|\{%.*?%\}/g;
const TABLE_RULE = /^(?=.*\|)[\s|:]*-[\s|:-]*$/;

const cellCount = (row: string): number =>
  row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/).length;

/** The slips that Markdown itself would pass over in silence, dropping words or printing its own marks. */
export function checkMarkdown(body: string): Mistake[] {
  const mistakes: Mistake[] = [];
  const lines = body
    .replace(/\{%-?\s*(comment|raw)\s*-?%\}.*?\{%-?\s*end\1\s*-?%\}/gs, (hidden) => hidden.replace(/.+/g, '{% # %}'))
    .split(/\r\n?|\n/);
  const words = lines.map((line) => line.replace(LIQUID, (tag) => (tag.startsWith('{{') ? 'x' : '')));
  let columns = 0;
  for (const [index, text] of words.entries()) {
    const report = (message: string): number => mistakes.push({ line: index + 1, message });
    const hasTag = lines[index]?.includes('{%');
    if (/!\[[^\]]*\]\(/.test(text)) report('A template can’t load an image. The logo goes in the letterhead.');
    if (/(?<!\{)\{\s*[a-z][\w.]*\s*\}\}|(?<!\{)\{\s*[a-z]\w*\.[\w.]+\s*\}/i.test(text)) {
      report('A field needs two braces on each side: {{ field }}.');
    }
    if (TABLE_RULE.test(text)) {
      columns = cellCount(text);
      const above = cellCount(words[index - 1] ?? '');
      if (above !== columns && !lines[index - 1]?.includes('{%')) {
        report(`This table’s heading has ${above} columns, but this line has ${columns}.`);
      }
    } else if (columns > 0 && !hasTag) {
      if (text.trim() === '') columns = 0;
      else if (cellCount(text) > columns)
        report(`This row has ${cellCount(text)} cells, but its table has ${columns}.`);
    }
  }
  return mistakes;
}
