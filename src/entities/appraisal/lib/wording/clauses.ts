import { anyOf, matchesOf, spansOf, type Span } from './patterns';

const ABBREVIATION =
  /(?:\b(?:nos?|approx|apt|st|ste|ave|rd|dr|blvd|boul|mr|mrs|ms|mme|inc|ltd|sq|rem|est|yrs?|vs|adj|comp|env|incl|galv|alum|jan|feb|apr|aug|sept?|oct|nov|dec|janv|fevr|avr|juil|econ|eff)|\b[a-z]\.[a-z]|^ ?\d{1,2})$/;

/** `text` is as printed, since a capital helps to tell a full stop from an abbreviation's. */
export function splitSentences(text: string, folded: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  for (const stop of matchesOf(/[.!]["”)]? (?=[\p{Lu}\d"“«(#])/u, text)) {
    const before = folded.slice(start, stop.index);
    const next = text.charAt(stop.index + stop[0].length);
    const isAnswer = /\bno$/.test(before) && !/\d/.test(next);
    if (ABBREVIATION.test(before) && !isAnswer) continue;
    sentences.push({ start, end: stop.index + stop[0].length - 1 });
    start = stop.index + stop[0].length;
  }
  return [...sentences, { start, end: text.length }];
}

const CONTRAST = new RegExp(
  `;|${
    anyOf(
      /but(?! not limited)|however|although|though(?<!as though)|whereas|while|(?<=, )(?:yet|so)|except(?: for)?|apart from|aside from|other than|with the exception of|because(?! of)/,
      /mais|toutefois|cependant|par contre|neanmoins|bien que|tandis que|alors que|sauf(?! (?:mention|indication|avis))|a l'exception d(?:e|u|es)|hormis|puisque/,
    ).source
  }`,
);

export const VERB = anyOf(
  /(?:is|are|was|were|has|have|had|does|do|did|could|would|should)(?:n't)?|will|must|can|cannot|may(?! \d)|might/,
  /remains?|shows?|showed|appears?|seems?|contains?|serves?|feeds?|supplies|provides?|heats|uses|runs?|lies|sits|stands|exists?|needs?|requires?|includes?|features|relies|draws|gives|covers|reports|confirms?|states|says|advises|indicates?|revealed|sold|came|comes|retains|persists/,
  /est|sont|etai(?:t|ent)|ont|avai(?:t|ent)|sera|seront|serait|fut|furent|a(?= (?:ete|pas|jamais|fait|eu|subi|revele|confirme|servi)\b)|(?<=n')a|peu(?:t|vent)|pourrai(?:t|ent)|doi(?:t|vent)|devra(?:it)?/,
  /demeure(?:nt)?|reste(?:nt)?|subsiste(?:nt)?|montre(?:nt)?|presentai(?:t|ent)|presentent|comporte(?:nt)?|contien(?:t|nent)|dessert|alimente(?:nt)?|possede|dispose|se trouve(?:nt)?|compte|avons/,
);

const JOINT = /,? (?:and|et|which|qui|dont|where|as|since|then|puis) |[,:] | - | ?\(/;
const OPENS_CLAUSE =
  /^(?:the|all|its?|this|these|there|they|no|none|le|la|les|l'|il|elle|ce|cette|aucune?|on|nous|i|we)\b/;

/** Of the joints between two verbs, the one at which the second verb's clause begins. */
function likeliestJoint(text: string, from: number, to: number): Span | undefined {
  const joints = spansOf(JOINT, text.slice(from, to)).map(({ start, end }) => ({
    start: from + start,
    end: from + end,
  }));
  const last = joints.at(-1);
  if (last && /^(?:n'|ne |it |they )?$/.test(text.slice(last.end, to))) return last;
  return (
    joints.find(
      ({ start, end }) => /^, (?:and|et) $/.test(text.slice(start, end)) && OPENS_CLAUSE.test(text.slice(end)),
    ) ??
    joints.find(({ end }) => OPENS_CLAUSE.test(text.slice(end))) ??
    last
  );
}

function cutAt(cuts: readonly Span[], { start, end }: Span): Span[] {
  return [start, ...cuts.map((cut) => cut.end)]
    .map((from, index) => ({ start: from, end: cuts[index]?.start ?? end }))
    .filter((piece) => piece.end > piece.start);
}

/**
 * Cuts a sentence at "but" and its like, and at an "and" or a comma that has a verb on each side. A list has one verb,
 * so it stays whole and a denial covers all of it.
 */
export function splitClauses(sentence: string): Span[] {
  return cutAt(spansOf(CONTRAST, sentence), { start: 0, end: sentence.length }).flatMap((part) => {
    const verbs = spansOf(VERB, sentence).filter(({ start }) => start >= part.start && start < part.end);
    const joints = verbs
      .slice(1)
      .flatMap((verb, index) => likeliestJoint(sentence, verbs[index]?.end ?? 0, verb.start) ?? []);
    return cutAt(joints, part);
  });
}
