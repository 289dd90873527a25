import type { Hazard } from './hazard';
import { anyOf, near, followedBy } from './patterns';

const WIRING = /wir(?:ing|es?|ed)|conductors?|branch circuits?|circuits|filage|cablage|fils|conducteurs?|filerie/;
const PIPING =
  /pip(?:es?|ing)|plumbing|(?:supply|water|service|drain|waste) (?:lines?|service|mains?)|supply|risers?|tuyaux?|tuyauterie|plomberie|conduites?|canalisations?|entree d'eau|branchement/;
const FOOTING =
  /foundations?|footings?|(?:basement|block|concrete|cellar) walls?|(?:floor|basement) slab|fondations?|solage|semelles?|murs? du sous-sol/;
const DISTRESS =
  /crack(?:s|ed|ing)?|settl(?:ement|ing|ed)|mov(?:ement|ed|ing)|bow(?:s|ed|ing)|bulg\w+|heav(?:e|ed|ing)|fail(?:ure|ing|ed)|shift(?:ed|ing)|deteriorat\w+|crumbl\w+|buckl\w+|lean(?:s|ing)|displace\w+|deflect\w+|sink(?:ing)|sunk(?:en)?|unstable|fissur\w+|lezard\w+|affaiss\w+|tassements?|mouvements?|bomb(?:e|es|ement)|effrit\w+|deform\w+|instables?/;
const SUITE =
  /(?<!in-|en-|en )suites?|apartments?|(?:second|secondary|basement|rental|dwelling|accessory|additional|lower|third) (?:unit|dwelling)s?|in-law|duplex conversion|accommodation|logements?|appartements?|logis|garconniere|bachelor/;
const AMPERES = /[3-9]0|1[025][05]|[24]00|225/.source;
const STOVE = /stoves?|inserts?|heaters?|furnaces?|boilers?|cookstoves?|appliances?/;

export const BUILDING_HAZARDS: readonly Hazard[] = [
  {
    rule: 'knob_and_tube',
    kind: 'fixture',
    terms: anyOf(
      /knob[ -]*(?:and|&|n'?|\/)?[ -]*tube|k ?[&+] ?t/,
      /boutons?[ -]et[ -]tubes?|tubes? et boutons?/,
      near(
        WIRING,
        /(?:porcelain|ceramic) (?:knobs|insulators)|(?:isolateurs|boutons) (?:de|en) (?:porcelaine|ceramique)/,
        6,
      ),
    ),
  },
  {
    rule: 'aluminum_wiring',
    kind: 'fixture',
    terms: anyOf(
      followedBy(
        /alumini?um|alum\.?/,
        /(?:(?:and|&|\/) copper )?(?:branch[ -](?:circuit )?|electrical |distribution )?(?:wir(?:ing|es?|ed)|conductors?|circuits?)/,
        0,
      ),
      followedBy(
        WIRING,
        /alumini?um(?! (?:siding|cladding|soffits?|windows?|frames?|eaves\w*|fascia|trim|gutters?|doors?|railings?))/,
        7,
      ),
      /(?:filage|cablage)[^,;]{0,20}, en aluminium/,
      /(?:alumini?um )?pig-?tail(?:s|ed|ing)/,
    ),
    unless: anyOf(
      /service (?:entrance|drop|conductors?|cables?)|feeders?|(?:revetement|parement|fenetres|soffites|gouttieres) (?:d'|en )aluminium/,
    ),
    answer: {
      question: anyOf(WIRING, /electri\w+|copper|cuivre/),
      value: anyOf(/alumini?um(?! (?:siding|cladding|soffits?|windows?))|alum/),
    },
  },
  {
    rule: 'low_amperage',
    kind: 'fixture',
    terms: anyOf(
      // Any amperage is picked up: the policy says which is too low.
      new RegExp(`(?:${AMPERES}|sixty|soixante)[ -]?(?:amps?|amperes?)`),
      new RegExp(`(?<=(?:service|panel|entrance|entree|panneau)[^,;\\d]{0,35})(?:${AMPERES}) ?a(?! \\d)`),
      new RegExp(`(?:${AMPERES}) ?a (?:electrical |main )?(?:service|panel)`),
      /fuse[ -]?(?:box|panel|board)(?:e?s)?|fuses|fused (?:panel|service)|fusibles?/,
    ),
    unless: anyOf(
      /sub-?[ ]?panel|(?:panneau )(?:secondaire|auxiliaire)|charger|hot tub|outlet|receptacle|borne de recharge/,
    ),
    answer: {
      question: anyOf(/amps?|amperage|(?:main|electrical) service|panel capacity|entree electrique/),
      value: new RegExp(`^ ?(?:${AMPERES})(?: ?a)?\\b`),
    },
    option: /^fuse$/,
  },
  {
    rule: 'kitec',
    kind: 'fixture',
    terms: anyOf(/ki-?te[ck]h?|ipex[ -]?aqua|plumb[ -]?better|warm[ -]?rite|xpa|ambio[ -]?comfort/),
  },
  {
    rule: 'poly_b',
    kind: 'fixture',
    terms: anyOf(/poly[ -]?b|poly-?but[yi]lene|pb (?:pip(?:es?|ing)|plumbing)|pb-?2110/),
  },
  {
    rule: 'galvanized_or_lead',
    kind: 'fixture',
    terms: anyOf(
      followedBy(/galvani[sz]ed|galv\./, PIPING, 3),
      /galvani[sz]ed (?:steel |iron )?(?:lines?|mains?|drains?)/,
      followedBy(PIPING, /galvani[sz]ee?[ds]?|(?:de|en) plomb/, 8),
      followedBy(/lead/, /pip(?:es?|ing)|plumbing|(?:water |supply )?(?:service|supply|lines?|mains?)/, 0),
      followedBy(
        PIPING,
        /(?:is|are|of|be|remains?) (?:still )?(?:the )?(?:original )?lead(?![ -](?:to|paint|based|free))/,
        6,
      ),
    ),
    unless: anyOf(/roof(?:ing)?|fenc(?:e|ing)|duct(?:s|work)|gutters?|eavestroughs?|toiture|cloture|culvert/),
    answer: {
      question: anyOf(PIPING, /pex|copper|cuivre/),
      value: anyOf(/galvani[sz]ee?[ds]?|galv|lead(?![ -](?:to|paint|free))|plomb/),
    },
    option: /^(?:acier )?galvani[sz]ed?(?: steel)?$/,
  },
  {
    rule: 'uffi',
    kind: 'fixture',
    terms: anyOf(
      /u\.?f\.?f\.?i|m\.?i\.?u\.?f|ure[ae][ -]?(?:de )?form(?:aldehyde|ol)(?: foam)?(?: insulation)?|formaldehyde foam/,
    ),
  },
  {
    rule: 'asbestos',
    kind: 'fixture',
    terms: anyOf(/asbestos(?:-containing)?|vermiculite|zonolite|transite|chrysotile|amiantee?s?|amiante-ciment/),
  },
  {
    rule: 'mould',
    kind: 'state',
    terms: anyOf(
      /mou?ld[sy]?|mildew|(?:fungal|microbial|fungus) (?:growth|contamination|staining)|moisissures?|moisie?s?|(?:contamination|croissance|proliferation) fongique|merule/,
    ),
    unless: anyOf(/crown mou?ld|mou?ld[ -]resistant|anti-?moisissures?/),
  },
  {
    rule: 'foundation',
    kind: 'state',
    terms: anyOf(
      near(FOOTING, DISTRESS, 8),
      /(?:foundation|structural) (?:movement|damage|defects?|concerns?|issues?|problems?|distress|failure|deficienc\w+|crack\w*|settlement|instability|repairs? (?:is |are )?(?:required|needed))/,
      /(?:differential|uneven|ongoing|significant|active) settlement|subsidence|(?:horizontal|step(?:ped)?|stair-step) crack\w*|(?:needs?|requires?) underpinning|structurally (?:unsound|compromised)/,
      followedBy(
        FOOTING,
        /(?:needs?|requires?) (?:\w+ )?(?:repairs?|work|rebuilding|replacement)|in (?:very )?poor (?:condition|repair)|en mauvais etat|a refaire/,
        2,
      ),
      /recommend\w* (?:\w+ )?underpinning/,
      /(?:house|dwelling|building|home) (?:has|is) (?:\w+ )?(?:settled|settling|sinking|sunk|shifted)/,
      /(?:problemes?|dommages?|desordres?|fissures?|mouvements?|defauts?) (?:de (?:structure|fondations?)|structur\w+)|(?:tassement|affaissement) differentiel/,
    ),
    unless: anyOf(
      /hairline|shrinkage|cosmetic|superficial|non-?structural|(?:minor|typical|normal|small|fine) (?:\w+ ){0,2}(?:crack\w*|settle\w+)|capillaires?|de retrait|esthetiques?|superficielles?|fissures? (?:mineures?|fines?)|(?:fines?|legeres?|petites?) fissures?|microfissures?/,
    ),
    answer: { question: anyOf(FOOTING), value: anyOf(DISTRESS, /poor|mauvais/) },
  },
  { rule: 'pyrite', kind: 'state', terms: anyOf(/pyrit(?:e|ic|eux)|pyrr?h?otite|remblai gonflant|swelling backfill/) },
  {
    rule: 'illegal_suite',
    kind: 'state',
    terms: anyOf(
      near(
        SUITE,
        /illegal(?:ly|e|es|ement)?|illegaux|un(?:authori[sz]ed|permitted|registered|licen[sc]ed|approved|lawful)|non[ -]?(?:conform\w+|compliant|permitted|autorisee?s?|declaree?s?|reglementaires?|legal)|clandestins?|contravenes|violates|contrevient/,
        8,
      ),
    ),
    negativeTerms: anyOf(
      followedBy(SUITE, /(?:legal|conforming|permitted|authori[sz]ed|conforme) ?[?:]+ (?:no|non)/, 2),
      new RegExp(
        `(?<!\\b(?:no|aucun|pas de) (?:\\w+ )?)(?:${SUITE.source})[^;]{0,110}?(?:${/without (?:\w+ ){0,3}(?:permits?|approvals?|authori[sz]ation)|no (?:\w+ ){0,2}permits?(?! (?:is|are) (?:outstanding|open|needed|required))|(?:city|municipality|town) has no record|(?:not|never|n't) (?:been |a )?(?:legal(?:ized|ly)?|permitted|authori[sz]ed|registered|approved|licen[sc]ed|allowed|comply|conform|meet (?:\w+ ){0,3}(?:code|by-?law))|sans (?:\w+ )?(?:permis|autorisation)|aucun permis|(?:pas|jamais) (?:ete )?(?:conforme|autorise|permis|legal|declare)\w*|ne respecte pas/.source})`,
      ),
      followedBy(
        /no (?:\w+ )?permits?|aucun permis|(?:does not|doesn't) (?:permit|allow)/,
        /(?:for |pour )?(?:the|this|le|ce) (?:\w+ ){0,4}(?:suite|apartment|unit|logement)/,
        6,
      ),
    ),
    unless: anyOf(/legal non-?conforming|droits acquis|en-?[ ]?suite/),
    answer: { question: anyOf(SUITE), value: anyOf(/illegal|unauthori[sz]ed|non[ -]?conform\w+/) },
  },
  {
    rule: 'wood_stove',
    kind: 'fixture',
    terms: anyOf(
      new RegExp(`(?:wood|pellet|solid[ -]fuel)[ -]?(?:(?:burning|fired|cook)[ -])?(?:fireplace )?(?:${STOVE.source})`),
      /airtight stove|wood heat(?:ing)?|heated (?:\w+ )?(?:by|with) wood|stove (?:\w+ ){0,4}burns wood/,
      /(?:poeles?|fournaises?|chauffage|chauffee?|cuisiniere|encastrable)(?: d'appoint)? (?:a|au|aux) (?:bois|granules|combustion lente)|combustion lente/,
    ),
    answer: {
      question: anyOf(/heat(?:ing)?|fuel|chauffage|combustible/),
      value: /^ ?(?:wood|bois)\b(?![ -]burning fireplace)/,
    },
  },
  {
    rule: 'oil_heat',
    kind: 'fixture',
    terms: anyOf(
      /oil[ -](?:fired|burning|fuell?ed|heated)|oil (?:forced[ -]air |hot[ -](?:water|air) )?(?:furnace|boiler|heat(?:ing)?|burner|stove)|forced[ -]air,? \(?oil/,
      followedBy(
        /heat(?:s|ed|ing)?|furnace|boiler/,
        /(?:by|with|is|on|burns|burning|uses) (?:an? )?(?:fuel |furnace |heating )?oil(?! tank)/,
        4,
      ),
      /(?:au|a l') ?(?:mazout|huile)|(?:bi-?energie|chauffage)[^,;]{0,25}mazout/,
    ),
    unless: anyOf(/(?:reservoir|citerne|peinture) (?:au|a l')|oil[ -]filled/),
    answer: {
      question: anyOf(/heat(?:ing)?|fuel|furnace|energy|chauffage|combustible|energie|propane/),
      value: anyOf(/(?:oil|mazout|huile)(?! (?:storage )?tank)(?<!reservoir (?:de|a|d') ?\w+)/),
    },
    option: /^(?:(?:fuel|heating|furnace) )?(?:oil|mazout|huile)$/,
  },
];
