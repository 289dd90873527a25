import type { Mention } from './mention';
import { anyOf } from './patterns';

/** What an appraiser says in every report, whatever the house. */
export const DISCLAIMER = anyOf(
  /not (?:\w+ )?(?:qualified|trained|competent|an? (?:\w+ )?(?:expert|inspector|engineer|specialist))|no (?:\w+ )?(?:responsibility|liability|warranty|guarantee|representations?|opinion|expertise)|(?:can)?not (?:be )?(?:held )?(?:responsible|liable)|(?:beyond|outside) (?:the|our|my) (?:\w+ )?(?:scope|expertise|competence)|unless (?:\w+ ){0,3}(?:otherwise|stated|noted)|(?:including|include),? (?:but not limited|without limit)\w*|disclaims?|cannot (?:always )?be (?:recognized|detected|determined)/,
  /(?:lenders?|insurers?|client|guidelines?|polic(?:y|ies)|instructions?|terms of reference) (?:\w+ ){0,3}(?:requires?|asks?|asked|requests?|decline|refuse|do not lend|will not lend)|(?:asked|instructed|required) to (?:report|note|comment|identify|flag)|is defined as|refers to|means/,
  /pas (?:la |les )?(?:competences?|qualifiee?s?|habilitee?s?|un expert|expertise)|(?:aucune|toute) (?:responsabilite|garantie)|sauf (?:mention|indication|avis)|a moins d'(?:avis|indication)|hors (?:du|de notre) (?:mandat|champ)|s'entend|il revient au/,
);
const ASSUMPTION = anyOf(/assum(?:es?|ed|ing|ptions?)|presum(?:es?|ed|ee?s?)|suppos(?:e|ons|ee?s?)/);
const CONDITION =
  /(?:^|[,:(] ?|\b(?:and|et) )\W*(?:\d+\W+)?(?:if|where|wherever|when(?= an?\b)|whenever|should|in the event|in cases? (?:where|of)|in a(?= (?:declining|falling))|si|s'il|lorsqu\w*|advenant|en cas d|dans l'eventualite)\b|\b(?:whether(?! the (?:\w+ )?$)|(?<!as |even )if|s'il y a)\b/;
const POSSIBILITY = anyOf(
  /(?:may|might|can|could) (?:\w+ )?(?:contain|have|include|be|harbou?r|conceal|hide|exist|lead|cause|result|occur|develop|encourage|promote|affect|decline|fall)|often|commonly|sometimes|frequently|typically (?:have|contain|had)|possibility of|potential for|(?:known|prone) (?:for|to)(?= pyr)|reconnu pour|risk of|to (?:prevent|avoid|detect|rule out|guard against)|prevents?|(?:test(?:s|ed|ing)?|check(?:ed)?|inspect(?:ed)?|screen(?:ed)?|scan(?:ned)?|search(?:ed)?|look(?:ed)?|sampled) (?:\w+ ){0,4}for|asked about/,
  /(?:peu(?:t|vent)|pourrai(?:t|ent)) (?:\w+ )?(?:contenir|renfermer|comporter|presenter|avoir|cacher|entrainer|causer|favoriser|baisser)|susceptibles? d|souvent|parfois|risque d(?:e|')|pour (?:prevenir|eviter|deceler)/,
);
const POSSIBILITY_AFTER =
  /^[^,]{0,50}?\b(?:(?:may|might|could|can) (?:or may not )?(?:be present|exist|be found|be concealed|occur)|(?:is|are|was|were) (?:\w+ )?(?:common|often|typical of|possible|widely used)|peu(?:t|vent) (?:etre present|exister|se trouver)|(?:est|sont) (?:frequent|courant))|^,? ?\(?(?:if any|if applicable|if present|where applicable|eventuelle?s?|le cas echeant|s'il y a lieu)\b/;
const ANY_AT_ALL = /^\W*(?:\d+\W+)?(?:any|toute?) (?!(?:le|la|l')\b)(?:\w+ ){0,2}$/;
const OF_A_CLASS =
  /\b(?:(?:homes|houses|dwellings|properties|buildings) (?:of|from|built in|built before) (?:this|that|the|\d)|(?:homes|houses|properties) in the area|older (?:homes|houses|dwellings|properties|buildings)|(?:maisons|immeubles|batiments) (?:de cette|de cet|anciens|anciennes))/;

/** Someone saw it, or says that it is so, of this property. */
const WITNESSED = anyOf(
  /(?:was|were) (?:\w+ )?(?:observed|seen|noted|found|visible|identified|confirmed|disclosed)|(?:i|we|appraiser) (?:observed|saw|noted|found)|(?:owners?|vendor|seller|tenant|applicant)s? (?:\w+ )?(?:reports?|reported|confirms?|confirmed|states?|stated|advise[sd]|disclose[sd]|says)|(?:the )?subject(?: property)? (?:has|is|contains)|(?:tested|came back) positive|confirmed|remains|(?:the|this) (?:\w+ )?(?:house|home|dwelling|site|lot) (?:has|contains|is)/,
  /(?:a|ont) ete (?:observe|constate|releve|confirme|decele)\w*|nous avons (?:observe|constate|releve|note)|selon (?:le|la|les) (?:proprietaire|vendeu\w+|declaration)s?|(?:a|ont) (?:confirme|revele)|positif/,
);
/** "This report values the house as if complete" states a premise; "a value may be given as if complete" does not. */
const STATED_PREMISE =
  /\b(?:(?:this|the|our|my) (?:\w+ ){0,2}(?:value|valuation|appraisal|estimate|opinion|subject|property) (?:\w+ ){0,3}(?:is|has been|assumes)|(?:la|notre) valeur (?:\w+ ){0,2}(?:est|suppose))\b/;

const RECORD =
  /tests?|testing|surveys?|inspections?|reports?|registry|register|list|maps?|mapping|search|scan|analys[ie]s?|screening|rapport|registre|cartes?|cartographie|expertise|depistage/
    .source;
const RECORD_AFTER = new RegExp(`^ (?:${RECORD})\\b(?! (?:as|positive))`);
const RECORD_BEFORE = new RegExp(`\\b(?:${RECORD}) (?:of |des? |d')(?:former |known )?$`);
const RESULT = anyOf(
  /positi(?:ve|f|fs)|confirm\w*|found|identified|revealed|(?:appears|is|listed|figure) (?:on|in|au|sur)|lists|includes|within|inside|places|elevee?s?|high/,
);
const NO_RESULT = anyOf(/no|not|nothing|never|outside|negative|negatif|negligeable|aucune?|pas|hors|recommended/);

/** "An asbestos survey" and "the registry of grow operations" name a subject of inquiry. Only its result says more. */
function isOnlyLookedInto({ before, after, sequel }: Mention): boolean {
  const account = [before, after, sequel[0]].join(' ');
  return (
    (RECORD_AFTER.test(after) || RECORD_BEFORE.test(before)) &&
    (!RESULT.test(account) || NO_RESULT.test(before + after))
  );
}

/** Boilerplate and supposition: the sentence would be as true of any house. */
export function isGeneral(mention: Mention, inBoilerplate: boolean): boolean {
  const { hazard, before, term, after, earlier, later, sequel } = mention;
  if (isOnlyLookedInto(mention)) return true;
  const clause = before + term + after;
  if (CONDITION.test(before) || (CONDITION.test(earlier) && !WITNESSED.test(clause))) return true;
  if (hazard.kind === 'premise')
    return (
      DISCLAIMER.test(clause) || /\b(?:any|may|toute)\b/.test(before) || (inBoilerplate && !STATED_PREMISE.test(clause))
    );
  const confirmed = sequel.some((next) => /\b(?:positi(?:ve|f|fs)|confirmed (?:it|its|this))\b/.test(next));
  const sentence = earlier + clause + later;
  const witnessed = confirmed || (WITNESSED.test(clause) && !ASSUMPTION.test(before) && !DISCLAIMER.test(clause));
  if (witnessed) return OF_A_CLASS.test(before) && !/\b(?:like|as with|comme)\b/.test(before);
  const specific =
    hazard.kind === 'fixture' && /\b(?:the|(?<![ei]r )l[ea]) (?:[\w-]+ ){0,1}$/.test(before) && !inBoilerplate;
  if (specific) return DISCLAIMER.test(before) && /\bor\b|\bou\b/.test(clause);
  const afterContrast = /\b(?:but|however|mais|toutefois)\W*$/.test(earlier);
  return (
    inBoilerplate ||
    DISCLAIMER.test(afterContrast ? clause : earlier + clause) ||
    (/\b(?:such as|including|tels?|telles?|notamment)\b/.test(before) &&
      (DISCLAIMER.test(sentence) || ASSUMPTION.test(sentence))) ||
    (ASSUMPTION.test(before) && !/\b(?:to be|etre) $/.test(before)) ||
    POSSIBILITY.test(before + term) ||
    (POSSIBILITY_AFTER.test(after) && hazard.rule !== 'illegal_suite') ||
    ANY_AT_ALL.test(before) ||
    (OF_A_CLASS.test(before) && !/\b(?:like|as with|typical of|comme)\b/.test(before))
  );
}
