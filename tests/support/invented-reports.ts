import { PrintedReport } from './printed-report';

/** A comparable as price, date, distance and adjusted price, in dollars. */
type Sale = [price: number, date: string, km: number, adjusted: number];

export interface InventedReport {
  report: PrintedReport;
  /** Address, effective date, value in dollars, year built, economic life, completion, acres and exposure. */
  facts: [string, string, number, number, number, number, number, number];
  sales: Sale[];
  findings: string[];
}

export const REVIEW_DATE = '2026-12-01';

const letterWithSalesInProse: InventedReport = {
  report: new PrintedReport()
    .text(
      'Suite 200, 55 Harbour Street, Halifax',
      'November 6, 2026',
      'Dear Ms. Invented,',
      'Re: 312 Puddingstone Road, Antigonish County',
    )
    .text(
      'You asked for my opinion of the market value of this property, which I visited on the 3rd of November, 2026. It was listed at $429,000 and is assessed at $301,200.',
      'The house, a storey and a half in wood, dates from about 1948; the detached garage was built in 2004. It stands on 14.5 acres, all of which I have valued, and the land is zoned RD-1 (Rural Development). Water is drawn from a drilled well. With ordinary upkeep the house should have 30 years of economic life remaining.',
      'The owners rewired in 2009, and none of the knob and tube survives. Heat comes from a hot-air oil furnace. I saw no mould, although the cellar is damp, and the stone foundation has shifted noticeably at the south-west corner.',
    )
    .heading('The evidence')
    .text(
      'Sale 1, at 88 Brierly Brook Road, is 3.2 km away and sold on September 18, 2026 for $385,000. I add $12,000 for its smaller site and deduct $5,000 for its second bathroom, which gives $392,000.',
      'Sale 2 is at 1450 Lanark Road, 7.5 kilometres to the east. It sold for $440,000 on 2 October 2026, after being listed at $459,000. It has a newer kitchen and a wood stove. Downward adjustments of $25,000 for condition and $9,000 for floor area bring it to $406,000.',
      'The third sale, 27 Cloverville Lane (1.9 km), closed on June 12, 2026 at $372,500. It had vermiculite in the attic. An upward adjustment of $22,500 for condition indicates $395,000.',
    )
    .heading('Conclusion')
    .text(
      'Had it been exposed on the market for three to five months, the property would in my opinion have been worth Three Hundred and Ninety-Eight Thousand Dollars ($398,000) as of November 3, 2026.',
    )
    .heading('Terms of engagement')
    .text(
      'I am not a building inspector. Asbestos, UFFI, buried oil tanks and former grow operations are matters for specialists. Flood plain mapping was not consulted.',
    ),
  facts: ['312 Puddingstone Road', '2026-11-03', 398_000, 1948, 30, 100, 14.5, 150],
  sales: [
    [385_000, '2026-09-18', 3.2, 392_000],
    [440_000, '2026-10-02', 7.5, 406_000],
    [372_500, '2026-06-12', 1.9, 395_000],
  ],
  findings: [
    'well_or_septic',
    'oil_heat',
    'foundation',
    'large_acreage',
    'long_exposure',
    'distant_comparable',
    'old_comparable',
  ],
};

const labelsAboveWithSalesInRows: InventedReport = {
  report: new PrintedReport()
    .heading('Short form appraisal')
    .table(
      [54, 250, 410],
      '*Civic address | *Valuation date | *Appraised value',
      '7 - 1190 Saxifrage Way | 11/16/2026 | $612,500',
    )
    .table(
      [54, 170, 300, 430],
      '*Yr. built | *Est. remaining life | *Lot area | *Land use district',
      '1981 | 35-40 yrs | 0.09 ac | RM-2 Townhouse',
    )
    .table(
      [54, 170, 300, 430],
      '*Water | *Heating | *Supply piping | *Exposure time',
      'City | Gas, forced air | Polybutylene | 1-2 months',
    )
    .heading('Environmental checklist')
    .table(
      [54, 400, 460],
      '*Item | *Yes | *No',
      'Located in a flood plain? | [ ] | [x]',
      'Underground storage tank on site? | [ ] | [x]',
      'Evidence of a former grow operation? | [x] | [ ]',
      'Asbestos or vermiculite observed? | [ ] | [x]',
      'Special assessment pending? | [x] | [ ]',
    )
    .table([54, 160, 230, 300], 'Leasehold title | [ ] Yes | [x] No', 'Branch wiring | [x] Aluminum | [ ] Copper')
    .heading('Sales')
    .table(
      [54, 80, 210, -310, -370, -420, -470, -550],
      '*# | *Address | *Sold | *Km | *Price | *Size | *Cond. | *Adjusted price',
      '1 | 12 - 1190 Saxifrage Way | 10/28/2026 | 0.1 | $605,000 | +4,000 | | $609,000',
      '2 | 3 - 77 Tansy Court | 10/02/2026 | 0.8 | $639,000 | -6,500 | -15,000 | $617,500',
      '3 | 41 Vetch Street | 09/09/2026 | 1.4 | $588,000 | +9,000 | +20,000 | $611,000',
    )
    .text('Sale 3 backs onto a commercially zoned plaza.'),
  facts: ['7 - 1190 Saxifrage Way', '2026-11-16', 612_500, 1981, 35, 100, 0.09, 60],
  sales: [
    [605_000, '2026-10-28', 0.1, 609_000],
    [639_000, '2026-10-02', 0.8, 617_500],
    [588_000, '2026-09-09', 1.4, 611_000],
  ],
  findings: ['grow_op', 'special_assessment', 'poly_b', 'aluminum_wiring', 'arithmetic_error'],
};

const SPLIT_COLUMNS = [54, 150, 225, -330, 340, -445, 455, -560];

const gridOverThreePages: InventedReport = {
  report: new PrintedReport()
    .heading('Appraisal of a dwelling under construction')
    .table(
      [54, 230],
      'Subject property | 905 Concession 4, Puslinch',
      'Date of report | 20-Nov-2026',
      'Date of value | 17-Nov-2026',
      'Land value | $410,000',
      'Value by the cost approach | $1,290,000',
      'Market value, as if complete | $1,265,000',
      'Zoning | A (Agricultural)',
      'Land area | 1.2 hectares',
      'Year of construction | 2026',
      'Remaining economic life (years) | 65',
      'Exposure time (days) | 45 - 75',
    )
    .text('At my visit the house was about 72 per cent complete. It will have a private well and a septic bed.')
    .heading('Direct comparison')
    .table([54, 150, 225, 340, 455], '| *Subject | *Sale #1 | *Sale #2 | *Sale #3')
    .table(
      SPLIT_COLUMNS,
      'Proximity | | 850 m | | 2.4 km | | 4.0 km |',
      'Closing date | | 30-Oct-26 | | 14-Sep-26 | +6,000 | 01-Sep-26 | +9,000',
      'Selling price | | $1,310,000 | | $1,198,000 | | $1,225,000 |',
      'Price per sq ft | | $452 | | $461 | | $438 |',
      'Living area | 2,750 | 2,900 | (22,500) | 2,600 | 22,500 | 2,800 | (7,500)',
    )
    .newPage()
    .table([54, 150, 225, 340, 455], '| *Subject | *Sale #1 | *Sale #2 | *Sale #3')
    .table(
      SPLIT_COLUMNS,
      'Heating | Propane | Oil furnace | | Propane | | Wood stove |',
      'Garage | Triple | Triple | | Double | 18,000 | Double | 18,000',
      'Total adjustments | | | (22,500) | | 46,500 | | 19,500',
      'Indicated value | | | $1,287,500 | | $1,244,500 | | $1,244,500',
    )
    .newPage()
    .table([54, 150, 225], '| *Subject | *Sale #4')
    .table(
      SPLIT_COLUMNS,
      'Proximity | | 3.1 km |',
      'Closing date | | 22-Oct-26 |',
      'Selling price | | $1,020,000 |',
      'Living area | 2,750 | 1,900 | 127,500',
      'Quality | Good | Average | 110,000',
      'Indicated value | | | $1,257,500',
    )
    .heading('Extraordinary assumptions')
    .text('The value assumes that the work is finished to the plans supplied.'),
  facts: ['905 Concession 4', '2026-11-17', 1_265_000, 2026, 65, 72, 2.9653, 75],
  sales: [
    [1_310_000, '2026-10-30', 0.85, 1_287_500],
    [1_198_000, '2026-09-14', 2.4, 1_244_500],
    [1_225_000, '2026-09-01', 4, 1_244_500],
    [1_020_000, '2026-10-22', 3.1, 1_257_500],
  ],
  findings: ['incomplete', 'as_if_complete', 'agricultural_zoning', 'well_or_septic', 'large_adjustment'],
};

const card = (report: PrintedReport, title: string, ...rows: string[]) =>
  report.heading(title).table([54, 220], ...rows);

function frenchNarrative() {
  const report = new PrintedReport()
    .heading("Évaluation d'un immeuble résidentiel")
    .text(
      "L'immeuble est situé au 48, chemin de la Pointe-aux-Trembles, à Nicolet. La date de référence est le 1er juillet 2026.",
      'Érigée en 1962 sur un terrain de 1 394 mètres carrés, la résidence a une durée de vie économique résiduelle estimée à vingt ans. Le zonage est résidentiel de faible densité.',
      "La rivière borde le lot, dont la moitié arrière figure en zone de faible courant. Le sous-sol ne montre pas de moisissures; de la vermiculite subsiste toutefois dans l'entretoit. L'entrée de 60 A n'a pas été modernisée. L'ancien réservoir enfoui a été retiré en 2001.",
    );
  card(
    report,
    'Vente comparable 1',
    'Adresse | 12, rue des Bouleaux',
    'Date de la vente | 14/05/2026',
    'Prix payé | 289 000 $',
    'Distance | 1,2 km',
    'Superficie | -6 000 $',
    'Garage | +8 500 $',
    'Prix ajusté | 291 500 $',
  );
  report.text('La maison était chauffée au mazout.');
  card(
    report,
    'Vente comparable 2',
    'Adresse | 301, rang Saint-Alexis',
    'Date de la vente | 02/06/2026',
    'Prix payé | 312 000 $',
    'Distance | 3,8 km',
    'État | -14 000 $',
    'Prix ajusté | 298 000 $',
  );
  return report
    .heading('Conclusion')
    .text(
      "Compte tenu d'un délai d'exposition de 2 à 3 mois, nous estimons la valeur marchande de l'immeuble à 305 000 $.",
    )
    .heading('Hypothèses et réserves')
    .text(
      "Aucun test de pyrite n'a été demandé. La recherche de MIUF, de Kitec et de filage d'aluminium relève d'un inspecteur.",
    );
}

const frenchWithACardForEachSale: InventedReport = {
  report: frenchNarrative(),
  facts: ['48, chemin de la Pointe-aux-Trembles', '2026-07-01', 305_000, 1962, 20, 100, 0.3445, 90],
  sales: [
    [289_000, '2026-05-14', 1.2, 291_500],
    [312_000, '2026-06-02', 3.8, 298_000],
  ],
  findings: [
    'flood_zone',
    'economic_life_short',
    'asbestos',
    'low_amperage',
    'few_comparables',
    'value_outside_range',
    'stale_report',
  ],
};

const soundHouseWithTwoTables: InventedReport = {
  report: new PrintedReport()
    .heading('Contents')
    .table([54, -540], 'Summary | 1', 'Assumptions and limiting conditions | 2')
    .heading('Executive summary')
    .table(
      [54, 150, 310, 430],
      'Address: | 66 Yarrow Close NW | As-of date: | Nov. 9, 2026',
      'Built: | 2003 | Zoning: | R-C1',
      'Lot: | 40 ft x 115 ft | REL: | 50 years',
      'Exposure: | under 60 days | Market value: | $731,000',
    )
    .heading('Environmental matters')
    .text('None of the following was observed:')
    .table([64], '- asbestos', '- mould', '- underground oil tanks')
    .heading('Flood plain')
    .text('The river is two kilometres away, and the site is not affected.')
    .table([54, 200, 340], '*Price trend', '[ ] Declining', '[x] Stable')
    .heading('Comparable sales')
    .table(
      [54, 130, 270, 360, 460],
      '*Index | *Location | *Date of sale | *Sale price | *Distance',
      '1 | 9 Yarrow Close NW | Oct 21, 2026 | $719,000 | 0.1 km',
      '2 | 140 Sedge Rise NW | Sep 30, 2026 | $755,000 | 0.6 km',
      '3 | 18 Burnet Bay NW | Aug 25, 2026 | $726,000 | 1.0 km',
    )
    .text('18 Burnet Bay NW has Poly-B plumbing. The adjustments follow.')
    .table(
      [54, -200, -290, -380, -500],
      '*Index | *Sale price | *Floor area | *Basement | *Adjusted value',
      '1 | $719,000 | $9,000 | $0 | $728,000',
      '2 | $755,000 | ($6,000) | ($15,000) | $734,000',
      '3 | $726,000 | $0 | $5,000 | $731,000',
    )
    .newPage()
    .heading('Assumptions and limiting conditions')
    .text(
      'Hazardous substances, among them asbestos and urea formaldehyde, affect value.',
      'Knob and tube wiring, Kitec and galvanized pipes are often hidden.',
    ),
  facts: ['66 Yarrow Close NW', '2026-11-09', 731_000, 2003, 50, 100, 0.1056, 60],
  sales: [
    [719_000, '2026-10-21', 0.1, 728_000],
    [755_000, '2026-09-30', 0.6, 734_000],
    [726_000, '2026-08-25', 1, 731_000],
  ],
  findings: [],
};

const DENSE = [40, 130, 200, -315, 322, -437, 444, -559];
const dollarsApart = [40, 200, -315, 322, -437, 444, -559];

const denseForm: InventedReport = {
  report: new PrintedReport()
    .heading('RESIDENTIAL APPRAISAL REPORT')
    .table(
      [40, 100, 320, 400],
      'CLIENT: | Invented Credit Union | APPRAISER: | A. Sample',
      'ADDRESS: | 10 King Street West | ADDRESS: | 900 Office Park Drive',
    )
    .table([40, 150, 360, 400], 'PROPERTY ADDRESS: | 2217 Samphire Cres SW | CITY: | Calgary')
    .table([40, 210, 300, 380], 'PROPERTY RIGHTS APPRAISED: | [x] Fee Simple | [ ] Leasehold | [ ] Cooperative')
    .table(
      [40, 210, 290, 350],
      'PRICE TRENDS: | [ ] Increasing | [ ] Stable | [x] Declining',
      'DEMAND: | [ ] Good | [ ] Average | [x] Poor',
    )
    .table(
      [40, 170, 320, 420],
      'SITE DIMENSIONS: | 50 x 120 | LOT SIZE: | 557.4 Sq.M.',
      'ZONING: | R-C2 | SOURCE: | City records',
    )
    .table(
      [40, 170, 320, 450],
      'YEAR BUILT (estimated): | 1974 | EFFECTIVE AGE: | 25 years',
      'REM. ECONOMIC LIFE: | 35 years | CONSTRUCTION COMPLETE: | 100 %',
    )
    .table(
      [40, 180, 320, 460],
      '*ELECTRICAL | *PLUMBING LINES | *HEATING SYSTEM | *INSULATION',
      '[ ] Fuses | [x] Copper | [x] Forced air | [x] Fibreglass',
      '[x] Breakers | [ ] Galvanized | [ ] Wood stove | [x] Vermiculite',
      '[ ] Knob and tube | [ ] Poly-B | [ ] Oil | [ ] UFFI',
    )
    .table([40, 260], 'ESTIMATED RATED CAPACITY OF MAIN PANEL: | 60 amps')
    .table(
      [40],
      '[ ] A hypothetical condition has been invoked: the value is as if complete.',
      '[x] No extraordinary assumption has been invoked.',
    )
    .newPage()
    .table([130, 215, 337, 459], '*SUBJECT | *COMPARABLE NO. 1 | *COMPARABLE NO. 2 | *COMPARABLE NO. 3')
    .table(DENSE, '| | Description | $ Adjustment | Description | $ Adjustment | Description | $ Adjustment')
    .table([40, 200, 322, 444], '2217 Samphire Cres SW | 14 Thrift Road SW | 2301 Samphire Cres SW | 88 Campion Dr SW')
    .table(
      DENSE,
      'Date of Sale | | 10/06/2026 | | 09/04/2026 | -4,000 | 11/02/2026 |',
      'Sale Price | $ 560,000 | $ 571,000 | | $ 549,900 | | $ 538,000 |',
      'Distance | | 0.45 km NE | | 0.10 km S | | 1.2 km W |',
    )
    .table(
      DENSE,
      'Size L.F.A. | 1,150 | 1,250 | -10,000 | 1,100 | 5,000 | 1,150 |',
      'Age / Condition | 52 / Avg | 50 / Good | -10,000 | 53 / Avg | | 51 / Fair | 15,000',
      'Room Count | 6 3 2 | 7 3 2 | | 6 3 1 | 2,500 | 6 3 2 |',
    )
    .table(
      dollarsApart,
      'Adjustments (Gross%, Net%, $) | 3.5% -3.5% | $ -20,000 | 2.1% 0.6% | $ 3,500 | 2.8% 2.8% | $ 15,000',
      'Adjusted Values | $ | 551,000 | $ | 553,400 | $ | 553,000',
    )
    .text('EXPOSURE TIME: Based on the sales above, a reasonable period would be between 30 and 90 days.')
    .table([40], 'UPON REVIEWING THE DATA, THE MARKET VALUE OF THE INTEREST IN THE SUBJECT PROPERTY')
    .table(
      [40, 90, 190, 360, 460],
      'AS AT | 11/10/2026 | (Effective Date of the Appraisal) | IS ESTIMATED AT | $ 552,000',
    )
    .table([40, 250], 'COMPLETED ON | 11/12/2026'),
  facts: ['2217 Samphire Cres SW', '2026-11-10', 552_000, 1974, 35, 100, 0.1377, 90],
  sales: [
    [571_000, '2026-10-06', 0.45, 551_000],
    [549_900, '2026-09-04', 0.1, 553_400],
    [538_000, '2026-11-02', 1.2, 553_000],
  ],
  findings: ['declining_market', 'asbestos', 'low_amperage'],
};

const twoColumnsOfText: InventedReport = {
  report: new PrintedReport()
    .heading('Valuation of 73 Bittern Line')
    .table(
      [54, 320],
      'The subject is a brick farmhouse put up in 1905 on a | Its remaining economic life is judged to be about',
      'parcel of 42 acres, of which only the house and ten | 25 years. The inspection turned up no evidence of',
      'acres are included in the valuation. The property is | asbestos, UFFI or mould, and the owner says that',
      'zoned RU (Rural). An electrician has removed all | the house has never been used as a grow operation.',
      'of the knob and tube wiring, and there is now a | Drinking water is from a dug well. The Poly-B',
      '200 amp panel with breakers. | supply lines in the addition date from 1988.',
    )
    .heading('Market evidence')
    .table(
      [54, 230, 340, 450],
      '| *4410 Plover Road | *9 Rail Street | *615 Snipe Line',
      'Sold | 2026/10/12 | 2026/09/20 | 2026/08/30',
      'Price | $810,000 | $745,000 | $790,000',
      'Distance from subject | 2 km | 4.5 km | 3 km',
      'Land | -$15,000 | +$30,000 | nil',
      'Outbuildings | -$10,000 | +$5,000 | -$8,000',
      'Adjusted | $785,000 | $780,000 | $782,000',
    )
    .text(
      'The indicated range is $780,000 to $785,000. On November 2, 2026, the effective date, the value of the property was $782,000, given 60 to 90 days of exposure.',
    ),
  facts: ['73 Bittern Line', '2026-11-02', 782_000, 1905, 25, 100, 10, 90],
  sales: [
    [810_000, '2026-10-12', 2, 785_000],
    [745_000, '2026-09-20', 4.5, 780_000],
    [790_000, '2026-08-30', 3, 782_000],
  ],
  findings: ['well_or_septic', 'poly_b'],
};

const FRENCH_COLUMNS = [54, 80, 200, -350, -400, -470, -550];

const frenchTableWithBoxesAfterLabels: InventedReport = {
  report: new PrintedReport()
    .heading("Rapport d'évaluation abrégé")
    .table(
      [54, 250],
      'Immeuble évalué | 1820, 4e Avenue, Trois-Rivières',
      "Date d'évaluation | 9 nov. 2026",
      'Évaluation municipale | 241 300 $',
      'Valeur marchande estimée | 318 000,00 $',
      'Construit en | 2006',
      'Durée de vie restante | 45 ans',
      'Zone | RS-3120 (habitation)',
      'Superficie du terrain | 6 200 pi²',
      'Délai de vente probable | 45 à 60 jours',
    )
    .table([54, 110, 200, 260, 340, 400], 'Pyrrhotite | [x] | Amiante | [ ] | Moisissures | [ ]')
    .table([54, 260, 285, 330, 355], 'Zone inondable | Oui | [ ] | Non | [x]', 'Fosse septique | Oui | [x] | Non | [ ]')
    .table(
      FRENCH_COLUMNS,
      '*No | *Adresse | *Date de | *Prix de | *Dist. | *Ajust. | *Prix',
      '| | *vente | *vente | | *net | *ajusté',
      '1 | 15, rue Hertel | 2 oct. 2026 | 325 000 $ | 0,6 km | -9 000 $ | 316 000 $',
      '2 | 440, rue des Aulnes | 18 sept. 2026 | 299 500 $ | 1,1 km | 21 000 $ | 320 500 $',
      '3 | 77, place Cartier | 21 août 2026 | 310 000 $ | 900 m | 7 000 $ | 317 000 $',
    )
    .text("La méthode de comparaison est retenue. L'évaluateur atteste son indépendance."),
  facts: ['1820, 4e Avenue', '2026-11-09', 318_000, 2006, 45, 100, 0.1423, 60],
  sales: [
    [325_000, '2026-10-02', 0.6, 316_000],
    [299_500, '2026-09-18', 1.1, 320_500],
    [310_000, '2026-08-21', 0.9, 317_000],
  ],
  findings: ['pyrite', 'well_or_septic'],
};

export const INVENTED_REPORTS = {
  letterWithSalesInProse,
  labelsAboveWithSalesInRows,
  gridOverThreePages,
  frenchWithACardForEachSale,
  soundHouseWithTwoTables,
  denseForm,
  twoColumnsOfText,
  frenchTableWithBoxesAfterLabels,
};
