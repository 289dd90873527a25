import type { Box } from '../page';
import type { Pdfium } from './pdfium';

const INVISIBLE_MODE = 3;
const BOLD_WEIGHT = 600;
/** Shares of the type size. A wider gap parts two words even when no space was printed. */
const WORD_GAP = 0.2;
const BASELINE_DRIFT = 0.25;
const OVERLAP = 0.5;
/** PDFium's stand-in for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;

interface RunStyle {
  font: string;
  bold: boolean;
  size: number;
  /** The direction of writing in the PDF's own space, as a unit vector. */
  dx: number;
  dy: number;
  isInvisible: boolean;
  /** From 0, solid black, to 1, which doesn't show on white. */
  paleness: number;
}

/** A word in the PDF's own space, in which `top` is the greater number. */
export interface TextRun {
  text: string;
  style: RunStyle;
  bounds: Box;
  originX: number;
  originY: number;
}

const isSpace = (code: number): boolean =>
  code === 0x20 ||
  (code >= 0x09 && code <= 0x0d) ||
  code === 0xa0 ||
  code === 0x202f ||
  (code >= 0x2000 && code <= 0x200b);

function styleReader(pdfium: Pdfium, textPage: number): (object: number, index: number) => RunStyle {
  const { call, scratch } = pdfium;
  const fonts = new Map<number, Pick<RunStyle, 'font' | 'bold'>>();
  const describeFont = (handle: number): Pick<RunStyle, 'font' | 'bold'> => {
    const name = pdfium.text('utf-8', (address, capacity) => call.FPDFFont_GetBaseFontName(handle, address, capacity));
    const bold = name ? /bold|black|heavy|demi/i.test(name) : call.FPDFFont_GetWeight(handle) >= BOLD_WEIGHT;
    const description = { font: name.replace(/^[A-Z]{6}\+/, ''), bold };
    fonts.set(handle, description);
    return description;
  };
  return (object, index) => {
    const handle = call.FPDFTextObj_GetFont(object);
    const { font, bold } = fonts.get(handle) ?? describeFont(handle);
    const fontSize = call.FPDFText_GetFontSize(textPage, index);
    call.FPDFText_GetMatrix(textPage, index, scratch);
    const a = pdfium.float(0);
    const b = pdfium.float(1);
    const stretch = (Math.sqrt(a * a + b * b) || 1) * (fontSize < 0 ? -1 : 1);
    const size = Math.abs((fontSize * (a * pdfium.float(3) - b * pdfium.float(2))) / stretch);
    const hasColour = call.FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const darkness = 1 - (pdfium.integer(0) + pdfium.integer(1) + pdfium.integer(2)) / (3 * 255);
    const paleness = hasColour ? 1 - (darkness * pdfium.integer(3)) / 255 : 0;
    const isInvisible = call.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE_MODE;
    return { font, bold, size, dx: a / stretch, dy: b / stretch, isInvisible, paleness };
  };
}

/** Whether a piece of text that starts at (x, y) carries on from a run, as kerned or letter-by-letter text does. */
function continues(run: TextRun, style: RunStyle, x: number, y: number): boolean {
  const { dx, dy, size, isInvisible } = run.style;
  if (dx * style.dx + dy * style.dy < 0.999 || isInvisible !== style.isInvisible) return false;
  return Math.abs((y - run.originY) * dx - (x - run.originX) * dy) < BASELINE_DRIFT * Math.min(size, style.size);
}

function gapBefore({ bounds, style }: TextRun, left: number, top: number, right: number, bottom: number): number {
  if (Math.abs(style.dx) > 0.99) return style.dx > 0 ? left - bounds.right : bounds.left - right;
  if (Math.abs(style.dy) > 0.99) return style.dy > 0 ? bottom - bounds.top : bounds.bottom - top;
  return 0;
}

/** Joins a page's characters into words, in the order in which they are drawn. */
export function readTextRuns(pdfium: Pdfium, page: number): TextRun[] {
  const { call, scratch } = pdfium;
  const textPage = call.FPDFText_LoadPage(page);
  const readStyle = styleReader(pdfium, textPage);
  const runs: TextRun[] = [];
  let run: TextRun | undefined;
  let style: RunStyle | undefined;
  let styledObject = 0;
  const count = call.FPDFText_CountChars(textPage);
  for (let index = 0; index < count; index++) {
    const code = call.FPDFText_GetUnicode(textPage, index);
    const object = isSpace(code) ? 0 : call.FPDFText_GetTextObject(textPage, index);
    if (!object) {
      run = undefined;
      continue;
    }
    if (!style || object !== styledObject) {
      style = readStyle(object, index);
      styledObject = object;
      if (run) call.FPDFText_GetCharOrigin(textPage, index, scratch, scratch + 8);
      if (run && !continues(run, style, pdfium.double(0), pdfium.double(1))) run = undefined;
    }
    call.FPDFText_GetLooseCharBox(textPage, index, scratch);
    const left = pdfium.float(0);
    const top = pdfium.float(1);
    const right = pdfium.float(2);
    const bottom = pdfium.float(3);
    const character = code === LINE_END_HYPHEN ? '-' : String.fromCodePoint(code <= 0x10ffff ? code : 0xfffd);
    const gap = run ? gapBefore(run, left, top, right, bottom) : 0;
    // The letters of a ligature share one box.
    const reach = Math.max(right - left, top - bottom) + OVERLAP * style.size;
    if (run && gap < WORD_GAP * style.size && gap > -reach) {
      const { bounds } = run;
      run.text += character;
      bounds.left = Math.min(bounds.left, left);
      bounds.top = Math.max(bounds.top, top);
      bounds.right = Math.max(bounds.right, right);
      bounds.bottom = Math.min(bounds.bottom, bottom);
    } else {
      call.FPDFText_GetCharOrigin(textPage, index, scratch, scratch + 8);
      const bounds = { left, top, right, bottom };
      run = { text: character, style, bounds, originX: pdfium.double(0), originY: pdfium.double(1) };
      runs.push(run);
    }
  }
  call.FPDFText_ClosePage(textPage);
  return runs;
}
