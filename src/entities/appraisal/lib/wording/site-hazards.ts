import type { Hazard } from './hazard';
import { anyOf, near, followedBy } from './patterns';

const OTHER_TANKS = /septic|propane|water|holding|sewage|cistern|pressure|rainwater/.source;
const TANK = new RegExp(
  `(?<!(?:${OTHER_TANKS}) (?:storage )?)tanks?|(?:reservoirs?|citernes?|cuves?)(?! (?:d'eau|de propane|septique|a eau))`,
);
const BURIED =
  /buried|(?<!from )under-?ground|still in the ground|in-?[ ]?ground|below[ -](?:ground|the surface|grade(?= (?:beside|behind|outside|in the (?:\w+ )?yard)))|sub-?surface|(?:under|beneath) the (?:\w+ )?(?:lawn|yard|patio|driveway|garden|ground)|enfouie?s?|souterraine?s?|enterree?s?|sous (?:terre|la (?:pelouse|cour|terrasse)|le (?:terrain|stationnement|gazon)|l'entree)/;
const ZONED = /zon(?:ed|ing|e|ee|es|age)|designat(?:ed|ion)|affectation/;
const CANNABIS = /mari[jh]uana|cannabis/;

export const ZONING_QUESTION =
  /^(?!.*\b(?:surrounding|adjacent|nearby|neighbou?r\w*|voisin\w*|flood|inondable|conform\w*|compl\w+|source|by-?law))(?:.*\b)?(?:zoning|zoned?|zonage|land use (?:designation|district|controls?))\b/;
export const COMMERCIAL_ZONE = /(?<!non[ -])\b(?:commerci\w+|commerces?|industri\w+)\b|^ ?c-?\d{1,3}\b(?!.*resid)/;
export const AGRICULTURAL_ZONE = /(?<!non[ -])\b(?:agricultur\w+|agricoles?|alr|farm(?:land)?)\b|^ ?ag?-?\d?$/;

export const SITE_HAZARDS: readonly Hazard[] = [
  {
    rule: 'underground_oil_tank',
    kind: 'fixture',
    terms: anyOf(
      followedBy(BURIED, TANK, 5),
      followedBy(TANK, BURIED, 9),
      /usts?|(?:buried|underground) (?:oil|fuel) storage/,
    ),
    unless: anyOf(
      /(?:buried|underground) (?:services|utilities|wiring|hydro|power|parking|sprinklers?|cables?)|in-?ground (?:pool|sprinklers?)/,
    ),
    answer: { question: anyOf(/(?:oil|fuel) (?:storage )?tanks?|reservoir/), value: anyOf(BURIED) },
  },
  {
    rule: 'grow_op',
    kind: 'history',
    terms: anyOf(
      /grow[ -]?(?:ops?|operations?|house)|growing operation|(?:clandestine|drug|meth(?:amphetamine)?) lab(?:oratory)?|laboratoire clandestin/,
      near(CANNABIS, /grow(?:n|ing)?|grew|cultivat\w+|cultiv\w+|production|plants|cultures?|plantations?|serre/, 4),
    ),
  },
  {
    rule: 'flood_zone',
    kind: 'state',
    terms: anyOf(
      /flood[ -]?(?:plains?|way|fringe|zones?|prone|(?:risk|hazard) (?:area|zone|lands?))|(?:high|designated|mapped) flood (?:risk|hazard|area)|(?:subject|prone|susceptible) to (?:\w+ )?flooding/,
      /(?:within|inside|in|below) the (?:[\w:-]+ ){0,4}flood (?:line|level|limit|area|elevation)|(?:mapped|designated|identified) as (?:an? )?flood \w+|floods (?:most|every|each|regularly)|zone (?:de recurrence )?(?:0-20|20-100) ans/,
      /(?:zones?|plaines?|secteurs?) (?:inondables?|d'inondation|a risque d'inondation|de (?:grand|faible) courant|de crue)|inondables?/,
    ),
    unless: anyOf(/flood[ -]?(?:plain|zone) maps? (?:was|were) (?:reviewed|consulted|checked)/),
    answer: { question: anyOf(/flood(?:ing)?(?: risk| hazard)?|inondations?/), value: /^ ?(?:yes|oui|high|eleve)\b/ },
  },
  {
    rule: 'commercial_zoning',
    kind: 'state',
    terms: anyOf(
      followedBy(ZONED, /commercial(?:e|es)?|commerciaux|industri[ae]l(?:le)?/, 5),
      /zon(?:ed|ing is|age est|e) [a-z]{1,3}-?\d*\w?,? \(?(?:\w+ ){0,2}commerc\w+/,
      followedBy(/commercial(?:ly)?|industrial(?:ly)?/, /zon(?:ed|ing|e)/, 1),
    ),
    unless: anyOf(/zon(?:ed|ing is|e|ee|age) (?:\S+ )?residenti\w+|prohibit\w*|interdit\w*/),
    answer: { question: ZONING_QUESTION, value: COMMERCIAL_ZONE },
  },
  {
    rule: 'agricultural_zoning',
    kind: 'state',
    terms: anyOf(
      followedBy(ZONED, /agricultur(?:e|al)|agricoles?|farming/, 5),
      /zon(?:ed|ing is|age est|e) [a-z]{1,3}-?\d*\w?,? \(?(?:\w+ ){0,2}agric\w+/,
      /agricultural(?:ly)? (?:\S+ )?(?:zon(?:ed|ing|e)|district|designation)|agricultural land reserve|alr|zone verte|territoire agricole|cptaq/,
    ),
    unless: anyOf(/zon(?:ed|ing is|e|ee|age) (?:\S+ ){0,2}residenti\w+(?!.*(?:reserve|alr))/),
    answer: { question: ZONING_QUESTION, value: AGRICULTURAL_ZONE },
  },
  {
    rule: 'leasehold',
    kind: 'state',
    terms: anyOf(
      /lease-?hold(?! improvements)|leased (?:\w+ ){0,2}(?:land|lot|site|pad)|(?:land|ground|head|crown|pad)[ -]lease|(?:land|lot|site) is (?:\w+ )?(?:leased|rented)|land is owned by (?:\w+ ){1,4}and leased|(?:rents|leases) the (?:land|lot|pad|site)|pad (?:rent|fee)|(?:prepaid|\d\d-year) (?:\w+ )?lease|ground rent|held (?:under|on) an? (?:\S+ ){0,2}(?:sub)?lease/,
      /emphyteo\w+|emphyteutiques?|terrain (?:est )?(?:loue|en location)|bail (?:foncier|de terrain)|propriete superficiaire|tenure a bail/,
    ),
    answer: { question: anyOf(/tenure|rights|interest|ownership|title|droits?/), value: /^ ?(?:leased?|bail)\b/ },
  },
  {
    rule: 'special_assessment',
    kind: 'state',
    terms: anyOf(
      /special (?:assessments?|lev(?:y|ies)|contributions?)|cash call|owners (?:have been|were|are being) (?:assessed|levied)|one-time (?:levy|assessment)|levy of \$[\d,]+/,
      /(?:cotisations?|contributions?) (?:speciales?|extraordinaires?|exceptionnelles?)|appel de fonds/,
    ),
  },
  {
    rule: 'well_or_septic',
    kind: 'fixture',
    terms: anyOf(
      /(?:drilled|dug|private|artesian|bored|shared|communal|domestic|water|deep|shallow|own|on-?site|sand-?point) wells?(?!-| (?:maintained|kept|above|below|within))|(?:an?|the|by|on|from|no) well(?=[,.;)]|$| (?:and|or|for|that|which|is|was|with|on|in|supplies|provides|serves|water|pump))|well water|wellhead/,
      /septic|holding tank|(?:leaching|tile|weeping) (?:bed|field)|private sewage/,
      /puits(?! de (?:lumiere|ventilation))|septiques?|champ d'epuration|fosse (?:de retention|scellee)/,
    ),
    answer: { question: anyOf(/water|services|utilities|eau/), value: /(?:^ ?|[,/;] ?| and )well\b(?![ -]\w+ed)/ },
    option: /^well$/,
  },
];
