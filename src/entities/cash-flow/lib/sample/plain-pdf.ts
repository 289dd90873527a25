export const PAGE = { width: 612, height: 792 };

/** In points from the page's top left corner. With `right`, `x` is where a figure ends. */
export interface Mark {
  text: string;
  x: number;
  y: number;
  size?: number;
  bold?: boolean;
  right?: boolean;
}

/** Helvetica's widths, in thousandths of its size: exact for figures, and near enough for their headings. */
const widthOf = (text: string): number =>
  [...text].reduce((width, character) => width + (/[,. ilt]/.test(character) ? 278 : character === '-' ? 333 : 556), 0);

function draw({ text, x, y, size = 9, bold, right }: Mark): string {
  const left = right ? x - (widthOf(text) * size) / 1000 : x;
  return `BT /${bold ? 'Bold' : 'Plain'} ${size} Tf ${left.toFixed(2)} ${PAGE.height - y} Td (${text.replace(/[\\()]/g, '\\$&')}) Tj ET`;
}

/** A PDF of ASCII text. It needs no library or font file, so the server, the browser and the stories can all make one. */
export function plainPdf(pages: readonly (readonly Mark[])[]): Uint8Array<ArrayBuffer> {
  const font = (name: string): string =>
    `<< /Type /Font /Subtype /Type1 /BaseFont /${name} /Encoding /WinAnsiEncoding >>`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, at) => `${5 + 2 * at} 0 R`).join(' ')}] >>`,
    font('Helvetica'),
    font('Helvetica-Bold'),
    ...pages.flatMap((marks, at) => {
      const content = marks.map(draw).join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${PAGE.width} ${PAGE.height}] /Contents ${6 + 2 * at} 0 R ` +
          '/Resources << /Font << /Plain 3 0 R /Bold 4 0 R >> >> >>',
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  const offsets = objects.map((object, at) => {
    const offset = file.length;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const size = objects.length + 1;
  const table = `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}`;
  return new TextEncoder().encode(
    `${file}${table}trailer\n<< /Size ${size} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`,
  );
}
