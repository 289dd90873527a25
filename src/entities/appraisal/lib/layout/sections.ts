import type { Page } from '@/shared/lib/page-reader';
import { comparableNumber } from '../comparables/numbering';
import { anyOf, countWords, fold } from '../wording/patterns';
import type { Passage } from './passage';

const BOILERPLATE = anyOf(
  /limiting conditions?|limitations?|assumptions|disclaimers?|terms (?:and conditions|of (?:reference|use|engagement))|definitions?|glossary|certification|standard conditions|(?:lender|client)(?:'s)? (?:guidelines|requirements|instructions)|notice to (?:the )?readers?/,
  /conditions limitatives|reserves|hypotheses|limites|mises? en garde|attestation|avis au lecteur|lexique/,
);
/** These are about the one property, whatever else their heading says. */
const PARTICULAR =
  /^(?!.*\b(?:ordinary|general|standard)\b).*\b(?:extraordinary|hypothetical|special|specific|extraordinaires?|hypothetiques?|particulieres?)\b/;
const BODY = anyOf(
  /addend\w+|appendix|annexes?|photo\w*|comments?|remarks|observations|inspection notes|description|improvements|site|neighbou?rhood|approach|reconciliation|summary|batiment|terrain|commentaires|remarques|methode/,
);

const sizeOf = (passage: Passage): number => passage.words[0]?.word.size ?? 0;

/** Forms print a section's name up the margin, beside the middle of its clauses. */
function isBesideBoilerplateTab(passage: Passage, tabs: ReadonlySet<Page>): boolean {
  const page = passage.words[0]?.page;
  return page !== undefined && tabs.has(page) && /^\(?\d{1,2}[.)] /.test(passage.text);
}

/** Notes on each passage the section that it stands in: standard clauses, or one comparable's description. */
export function placeInSections(passages: readonly Passage[], pages: readonly Page[]): Passage[] {
  const tabs = new Set(
    pages.filter(({ strayWords }) => BOILERPLATE.test(fold(strayWords.map(({ text }) => text).join(' ')))),
  );
  let boilerplate: Passage | undefined;
  let comparable: number | undefined;
  return passages.map((passage) => {
    const { folded, isHeading } = passage;
    const isContentsEntry = /[ .]\d{1,3}$/.test(folded);
    if (isHeading) {
      comparable = comparableNumber(folded);
      if (BOILERPLATE.test(folded) && !PARTICULAR.test(folded) && !isContentsEntry) boilerplate = passage;
      else if (
        boilerplate &&
        (BODY.test(folded) || PARTICULAR.test(folded) || sizeOf(passage) >= sizeOf(boilerplate) - 0.3)
      )
        boilerplate = undefined;
    }
    const label = /^([^:.]{3,60}):/.exec(folded)?.[1] ?? '';
    const isFormAgain =
      passage.option !== undefined || (label !== '' && (countWords(folded) <= 10 || PARTICULAR.test(label)));
    const isRunIn = BOILERPLATE.test(label) && !PARTICULAR.test(label) && countWords(label) <= 6;
    const inBoilerplate =
      isRunIn || (boilerplate !== undefined && !isFormAgain) || isBesideBoilerplateTab(passage, tabs);
    return { ...passage, inBoilerplate, ...(comparable !== undefined && { comparable }) };
  });
}
