import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readRemarks } from './read-remarks';

/** Each line is a passage, then `=>` and the hazards that it says the subject has. */
const CASES = {
  'a denial ends with its clause': `
    There is no mould, but the knob and tube remains. => knob_and_tube
    Although no asbestos was seen, the supply lines are Poly-B. => poly_b
    Apart from the vermiculite, no hazardous materials were noted. => asbestos
    No hazards were noted other than mould in the crawl space. => mould
    The house has no garage and a wood stove heats the shop. => wood_stove
    No garage, wood stove, large deck. => wood_stove
    No asbestos, UFFI, mould. =>
    The property is not on municipal services and relies on a drilled well. => well_or_septic
    The basement is not usable because of mould. => mould
    Asbestos, UFFI and mould were not observed. =>
    None of the following was seen: asbestos, Kitec, knob and tube. =>
    The owner is unaware of any UFFI or buried tanks. =>
    There is nothing to suggest that the dwelling was ever a grow-op. =>
    I looked for mould and found none. =>
    Aucune moisissure, mais le filage d'aluminium demeure. => aluminum_wiring
    Le bâtiment ne présente ni pyrite ni amiante; il est chauffé au mazout. => oil_heat
    Absence de vermiculite dans l'entretoit. =>`,
  'denying a leak or a certificate admits the thing': `
    No leaks have been reported from the Kitec piping. => kitec
    There is no WETT certificate for the wood stove. => wood_stove
    The wood stove is not WETT certified. => wood_stove
    The owner has not replaced the Poly-B. => poly_b
    The vermiculite has not been tested. => asbestos
    The buried oil tank is no longer in use. => underground_oil_tank
    No records exist for the removal of the underground oil tank. => underground_oil_tank
    The aluminum wiring has caused no problems. => aluminum_wiring
    The suite is not legal. => illegal_suite
    The basement suite is legal and was built with permits. =>
    Le poêle à bois n'est pas certifié. => wood_stove`,
  'a repair must be finished and whole': `
    The knob and tube was partly replaced in 2010. => knob_and_tube
    Most of the galvanized piping has been replaced. => galvanized_or_lead
    The Poly-B was replaced, except in the ensuite. => poly_b
    The knob and tube was replaced on the main floor, but remains upstairs. => knob_and_tube
    The knob and tube in the kitchen was replaced. The rest is still live. => knob_and_tube
    The Kitec should be replaced. => kitec
    The vendor has a quote to have the asbestos removed. => asbestos
    The Kitec is scheduled for replacement in 2027. => kitec
    The mould was cleaned last year but has returned. => mould
    The underground tank was decommissioned and filled with sand. => underground_oil_tank
    The asbestos has been sealed. => asbestos
    The gas fireplace was replaced with a wood stove. => wood_stove
    Poly-B plumbing, roof replaced in 2020. => poly_b
    The house has aluminum wiring and the windows were replaced in 2019. => aluminum_wiring
    The plumbing is Poly-B. The roof was replaced in 2019. => poly_b
    The house was built with knob and tube wiring. It was completely rewired in 2008. =>
    There used to be an oil furnace. =>
    The heating was converted from an oil furnace to gas. =>
    The kitchen was redone, and the Poly-B and the galvanized pipes were replaced. =>
    An invoice documents the removal of the buried oil tank in 2011. =>
    A buried oil tank was discovered in 2015 and removed that autumn. =>
    The Kitec was replaced in 2019 and none remains. =>
    The vermiculite is gone, and the attic now has blown cellulose. =>
    Le filage d'aluminium a été remplacé en partie. => aluminum_wiring
    Le réservoir enfoui devra être retiré. => underground_oil_tank
    La maison était autrefois chauffée au mazout. =>`,
  'a remark belongs to whoever was last named': `
    Comparable 2 is older. It has knob and tube wiring and a wet basement. =>
    Comparable 1 has copper pipes, whereas the subject has Poly-B. => poly_b
    Like the subject, Sale 3 is heated with oil. => oil_heat
    Unlike the subject, Sale 3 is heated with oil. =>
    Unlike the comparables, the subject lies in the flood plain. => flood_zone
    All of the sales were adjusted downward for the subject's cracked foundation. => foundation
    The house next door was once a grow-op. =>
    A neighbour's buried oil tank leaked in 2009. =>
    A neighbour told me that the house was a grow-op in 2012. => grow_op
    Several homes on the street have had pyrite. =>
    The lot backs onto land zoned commercial. =>
    The lot is adjacent to a creek and lies in its flood plain. => flood_zone
    Lower streets in the village are in the flood plain, but the subject is on high ground. =>
    La propriété voisine est en zone inondable. =>
    Comme le sujet, la vente 2 est desservie par un puits. => well_or_septic`,
  'a disclaimer does not hide what was seen': `
    I am not qualified to identify mould, but black growth that appears to be mould was seen in the attic. => mould
    The attic has vermiculite, which may contain asbestos. => asbestos
    Like many houses of this age, the subject has knob and tube wiring. => knob_and_tube
    The pipe wrap is suspected to contain asbestos. => asbestos
    Given its age, the house may contain asbestos. =>
    Should an underground tank be found, the value would change. =>
    A pyrite test is recommended, as for any house in the region. =>
    It is unknown whether the walls contain UFFI. =>
    The value assumes that the house is completed to the plans supplied. => as_if_complete`,
  'everyday senses are no hazard': `
    The house is well maintained, with aluminum siding, crown moulding and a galvanized steel roof. =>
    The wiring is copper and the soffits are aluminum. =>
    Stairs lead to a well lit basement with a window well. =>
    The septic tank is buried in the east lawn. => well_or_septic
    A propane tank is buried behind the garage. =>
    The oil tank is above ground. =>
    Hairline shrinkage cracks in the foundation are typical for its age. =>
    The foundation is poured concrete and the driveway is cracked. =>
    Listings have declined while prices have risen. =>
    The adjusted prices fall within a narrow range. =>
    Marketability is good despite limited parking. =>
    There is a wood-burning fireplace in the living room. =>
    Le salon est éclairé par un puits de lumière. =>`,
  'a label means what its answer says': `
    UFFI: No =>
    Asbestos - none observed =>
    Flood plain: Yes => flood_zone
    Is there an underground oil tank? No. =>
    Is there an underground oil tank? Yes. => underground_oil_tank
    Well / septic: Municipal services =>
    Special assessment: $8,000 due in June => special_assessment
    Heating: Forced air, oil => oil_heat
    Water: Well => well_or_septic
    Wiring: Copper and aluminum => aluminum_wiring
    Exterior: Aluminum =>
    Zoning: C2 => commercial_zoning
    Market trend: Declining => declining_market
    Marketability: Fair to poor => poor_marketability
    Pyrite : non =>
    Chauffage : mazout => oil_heat`,
  'assorted wording': readFileSync('tests/fixtures/appraisals/sentences.txt', 'utf8'),
};

describe.each(Object.entries(CASES))('%s', (_, block) => {
  it.each(block.trim().split(/\n\s*/))('%s', (line) => {
    const [passage, expected] = line.split('=>').map((part) => part.trim());
    const present = readRemarks(passage).filter(({ stance }) => stance === 'present');
    expect([...new Set(present.map(({ rule }) => rule))].join(' ')).toBe(expected);
  });
});
