import type { Hazard } from './hazard';
import { anyOf, followedBy } from './patterns';

const PRICES = /prices?|(?:property|home|house|market|resale|condo\w*) values|values|market|prix|valeurs|marche/;
const FALLING =
  /declin(?:e|es|ed|ing)|fall(?:en|ing)|fell|dropp(?:ed|ing)|decreas(?:ed|ing)|soften(?:ed|ing)|weaken(?:ed|ing)|slid(?:ing)?|slipp(?:ed|ing)|erod(?:ed|ing)|retreated|trend(?:ing|ed|s)? (?:is )?(?:down(?:wards?)?|lower)|(?:are|is) down|(?:come|came) (?:off|down)|eas(?:e|ed|ing)|\d+ ?% (?:lower|below)(?= (?:than )?(?:a year|last year|their peak|the peak|in 20))|inferieure?s? de \S+ ?% a (?:celui|ceux|celles?) de l'an|en (?:\w+ )?(?:baisse|recul|declin|repli)|a la baisse|baiss(?:e|ent)|recul(?:e|ent)|diminu(?:e|ent)|chut(?:e|ent)|flechi\w*/;
const MARKETABILITY =
  /marketability|sale?ability|market appeal|resale(?: appeal| potential| prospects)?(?! (?:prices?|values?|market|inventory|listings))|demand for the (?:subject|property)|(?:facilite|potentiel|possibilites?) de revente|negociabilite|commercialisation|liquidite|attrait commercial|revente/;
const POOR =
  /poor|difficult|limited|restricted|weak|below[ -]average|impaired|reduced|low|faibles?|limitees?|difficiles?|restreintes?|mauvaises?|mediocres?|reduites?|ardue/;
const DONE = /complet(?:ed?|ion)|finished|built|termine\w*|acheve\w*|complete\w+/;

export const MARKET_HAZARDS: readonly Hazard[] = [
  {
    rule: 'declining_market',
    kind: 'market',
    terms: anyOf(
      followedBy(PRICES, FALLING, 9),
      /(?:declining|falling|softening|weakening|decreasing|depreciating) (?:\w+ ){0,2}(?:market|prices|values)|(?:decline|drop|fall|decrease|downturn|downward trend|downward pressure) (?:of \S+ )?(?:in|on) (?:\w+ ){0,2}(?:prices|values|market)|market downturn/,
      /(?:baisse|recul|diminution|chute|repli|flechissement) (?:\S+ ){0,4}(?:des prix|des valeurs|du marche|du prix median)|marche baissier/,
    ),
    unless: anyOf(
      /(?:days|time) on (?:the )?market|(?:asking|list(?:ing)?) price|prix demande|inventory|interest rates?|taux d'interet|fell (?:within|between)|falling (?:within|between)|oil prices/,
    ),
    answer: {
      question: anyOf(/trends?|prices?|values?|market(?: conditions)?|tendances?|prix|marche/),
      value: /^ ?(?:declining|decreasing|falling|down(?:ward)?|softening|(?:en |a la )?baisse|baissier)\b/,
    },
  },
  {
    rule: 'poor_marketability',
    kind: 'state',
    terms: anyOf(
      followedBy(MARKETABILITY, POOR, 7),
      followedBy(POOR, MARKETABILITY, 1),
      /(?:difficult|hard|slow) to (?:re-?)?(?:sell|market)|unmarketable|appeals? to (?:very )?few (?:buyers|purchasers)|(?:limited|small|thin|narrow|restricted) (?:pool of (?:\w+ )?(?:buyers|purchasers)|buyer pool)|(?:impairs?|limits?|reduces?|restricts?|(?:adversely|negatively) affects?) (?:\S+ ){0,2}marketability/,
      /difficile a (?:re)?vendre|difficilement preneur|(?:se )?(?:re)?vendra(?:it)? difficilement|bassin d'acheteurs (?:\w+ ){0,2}(?:restreint|limite)/,
    ),
    unless: anyOf(
      /(?:marketability|revente)(?: of the \w+| du sujet)?(?: is| est|:) (?:\w+ )?(?:good|excellent|bonne|moyenne|(?<!below )average)/,
    ),
    answer: { question: anyOf(MARKETABILITY), value: new RegExp(`^ ?(?:fair to |very |tres )?(?:${POOR.source})\\b`) },
  },
  {
    rule: 'as_if_complete',
    kind: 'premise',
    terms: anyOf(
      followedBy(/as[ -](?:if|though)|comme si|comme s'(?:il|ils)/, DONE, 8),
      /as[ -]complete[d]?(?= |"|$|[,.])(?<!such as complete)|subject to (?:\w+ ){0,2}completion/,
      followedBy(
        /valued?|valuation|appraised|estimate|opinion/,
        /(?:upon|on|at) completion|(?:when|once) (?:\w+ ){0,3}(?:complete|completed|finished)/,
        8,
      ),
      /(?:assum\w+|hypothetical condition|premise) (?:\S+ ){0,12}(?:(?:is|are|been|be|were) (?:fully |100% )?(?:completed?|finished)|completion)/,
      followedBy(
        /valeur|evaluation|evaluee?|opinion/,
        /une fois (?:\S+ ){0,3}(?:termine|acheve|complete)\w*|apres (?:les )?travaux|a l'achevement/,
        9,
      ),
      /(?:suppos\w+|hypothese|presum\w+) (?:\S+ ){0,8}(?:termine|acheve|parachev)\w*|tel que (?:termine|complete)/,
    ),
    unless: anyOf(/information|data|renseignements|accurate/),
  },
];

/** Wording for a building that isn't finished. It stands in for a percentage that the report doesn't give. */
export const UNFINISHED: Hazard = {
  rule: 'incomplete',
  kind: 'state',
  terms: anyOf(
    /(?:house|home|dwelling|subject|building|property) is (?:still |currently )?(?:under construction|unfinished|incomplete|partially (?:built|complete))|at (?:the )?(?:lock-?up|framing|drywall) stage|construction is (?:incomplete|under ?way|in progress)/,
    /(?:maison|batiment|immeuble|residence) est (?:encore |actuellement )?(?:en (?:cours de )?construction|inachevee?)/,
  ),
};
