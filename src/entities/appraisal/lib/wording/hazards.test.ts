import { describe, expect, it } from 'vitest';
import { HAZARDS } from './hazards';
import { readRemarks } from './read-remarks';

const KINDS = ['present', 'denied', 'repaired', 'general', 'elsewhere'];

/** For each hazard, in English and then French: present, denied, repaired, in boilerplate, and in a comparable. */
const SENTENCES = {
  underground_oil_tank: `
    An abandoned in-ground heating oil tank lies beneath the side yard.
    A ground scan in March located no buried tanks.
    The underground tank was excavated and hauled away in 2019.
    We accept no liability for underground storage tanks that may lie on the site.
    Sale 2 was discounted for a buried oil tank.
    Un vieux réservoir d'huile est toujours enterré derrière le garage.
    Rien n'indique la présence d'un réservoir enfoui.
    Le réservoir souterrain a été excavé en 2016.
    Un terrain peut cacher un réservoir enfoui sans que l'évaluateur le sache.
    La vente 3 comportait un réservoir de mazout souterrain.`,
  grow_op: `
    Police dismantled a cannabis grow operation in the basement in 2015.
    The vendor declares that the house has never been used to grow marijuana.
    The former grow-op was fully remediated in 2016.
    The appraiser is not qualified to recognize the traces of a grow-op.
    Comparable 1 is a remediated grow house.
    Le sous-sol a servi à la culture de cannabis en 2014.
    L'immeuble n'a jamais abrité de plantation de cannabis.
    L'ancienne culture de marijuana a été décontaminée en 2017.
    Nous déclinons toute responsabilité quant à une culture de cannabis passée.
    Le comparable no 2 a déjà servi à la production de cannabis.`,
  flood_zone: `
    The conservation authority maps the rear half of the lot as floodway.
    The property sits well above the regulatory flood plain.
    The lot was removed from the flood plain when the berm was finished.
    No responsibility is assumed for determining whether a site is in a flood zone.
    The third sale backs onto the creek and is inside the flood fringe.
    Le terrain se trouve dans la zone inondable de récurrence 20-100 ans.
    La propriété est située à l'extérieur de toute zone inondable.
    Le lot a été retiré de la zone inondable en 2019.
    Si un immeuble est en zone inondable, le prêteur doit consulter la municipalité.
    La deuxième vente est en plaine inondable.`,
  commercial_zoning: `
    The parcel is zoned C-2 General Commercial, and the house is a legal non-conforming use.
    The site is not zoned commercial.
    The commercial zoning was changed to residential in 2008.
    Lenders generally decline properties with commercial zoning.
    Comp 3 carries commercial zoning and needed a location adjustment.
    L'immeuble est situé dans une zone commerciale.
    Le terrain n'est pas zoné commercial.
    Le zonage commercial a été changé en 2010.
    Lorsqu'un immeuble est en zone commerciale, une lettre de la ville est requise.
    La vente 1 se trouve en zone commerciale.`,
  agricultural_zoning: `
    The land lies within the Agricultural Land Reserve.
    The parcel is outside the ALR.
    The lot was excluded from the Agricultural Land Reserve in 1998.
    Where land is zoned agricultural, only the house and five acres are considered.
    Comparable 2 is zoned agricultural.
    Le lot est situé en zone agricole permanente.
    Le terrain n'est pas en zone verte.
    Le lot a été exclu de la zone agricole en 2004.
    Si le terrain est en zone agricole, une autorisation peut être exigée.
    Le comparable 3 est zoné agricole.`,
  leasehold: `
    The dwelling stands on leased land, with 41 years left to run.
    Title is freehold, not leasehold.
    The leasehold was converted to freehold in 2012.
    No opinion is offered on leasehold interests or other matters of title.
    Sale No. 3 is a leasehold and was adjusted upward.
    La maison est bâtie sur un terrain loué à la Couronne.
    Le titre n'est grevé d'aucune emphytéose.
    L'emphytéose a été convertie en pleine propriété en 2011.
    Sauf mention contraire, nous présumons l'absence d'emphytéose.
    La vente 2 est détenue en emphytéose.`,
  special_assessment: `
    A special assessment of $14,200 per unit falls due in May for the parkade membrane.
    The status certificate discloses no special assessments.
    The 2023 special levy has been paid in full.
    It is assumed that there are no special assessments unless otherwise noted.
    Comparable 2 sold with a special levy outstanding.
    Le syndicat a voté une cotisation spéciale de 9 500 $ par unité.
    Aucune cotisation spéciale n'est prévue.
    La cotisation spéciale de 2022 a été entièrement acquittée.
    L'évaluateur n'assume aucune responsabilité quant aux cotisations spéciales.
    L'acheteur de la vente 1 a assumé une cotisation spéciale.`,
  well_or_septic: `
    Water comes from a dug well, and waste goes to a tile bed.
    There is no well or septic system on the property.
    The old septic tank was decommissioned when the sewer arrived in 2009.
    If a property relies on a well, the water should be tested.
    All three sales are on well and septic.
    L'eau provient d'un puits artésien.
    La propriété n'a ni puits ni fosse septique.
    La fosse septique a été désaffectée lors du raccordement à l'égout.
    L'évaluateur n'est pas qualifié pour juger d'une installation septique.
    Le comparable 1 est desservi par un puits.`,
  knob_and_tube: `
    Original knob-and-tube circuits serve the upstairs lights.
    The electrician's letter confirms that there is no knob and tube.
    All of the knob & tube was torn out during the 2018 renovation.
    Homes of this era often contain knob and tube wiring.
    Comparable 3 still had knob and tube wiring.
    Du filage à boutons et tubes alimente encore l'étage.
    Nous n'avons vu aucun câblage à bouton et tube.
    Le câblage à bouton et tube a été entièrement remplacé en 2012.
    Une maison ancienne peut contenir du filage à bouton et tube.
    La vente 2 avait encore du filage à bouton et tube.`,
  aluminum_wiring: `
    The branch wiring is aluminium, pigtailed at the outlets.
    Aluminum wiring was not observed.
    The house was rewired in 2020, which eliminated the aluminum wiring.
    Houses built in the 1970s may have aluminum wiring.
    The second comparable has aluminum branch wiring.
    Le filage est en aluminium.
    Le câblage n'est pas en aluminium.
    Le filage d'aluminium a été remplacé par du cuivre en 2019.
    Les maisons de cette époque ont souvent du filage d'aluminium.
    Le comparable no 1 possède un câblage en aluminium.`,
  low_amperage: `
    Power comes through the original fuse box.
    The panel has breakers rather than fuses.
    The fuse panel gave way to breakers in 2005.
    Insurers often refuse houses with fuses.
    Sale 1 had a fuse panel.
    L'entrée électrique est munie de fusibles.
    Le panneau ne comporte pas de fusibles.
    La boîte à fusibles a été remplacée en 2016.
    Les assureurs refusent parfois les panneaux à fusibles.
    La vente 3 avait un panneau à fusibles.`,
  kitec: `
    Pipe stamped IPEX AQUA is visible at the water heater.
    The building was not plumbed with Kitec.
    The corporation replaced the Kitec in every unit in 2021.
    The appraiser cannot be held responsible for concealed Kitec piping.
    Comparables 1 and 2 have WarmRite radiant tubing.
    Le plancher chauffant utilise de la tuyauterie Kitec.
    Il n'y a pas de Kitec dans l'immeuble.
    La tuyauterie Kitec a été changée en 2020.
    Un logement peut renfermer du Kitec derrière les murs.
    Le comparable 2 est muni de conduites PlumbBetter.`,
  poly_b: `
    Supply lines are grey Poly B with plastic fittings.
    The plumbing is free of polybutylene.
    PEX has replaced the original Poly-B throughout.
    Poly-B piping was widely used between 1978 and 1995.
    Poly-B plumbing was disclosed in Comparable 3.
    La plomberie est en polybutylène.
    Aucune conduite en Poly-B n'a été observée.
    Le Poly-B a fait place au PEX en 2018.
    Seul un plombier peut dire s'il y a du Poly-B.
    La première vente avait une plomberie en Poly-B.`,
  galvanized_or_lead: `
    The city's records show that the water service is lead.
    Neither galvanized nor lead piping was seen.
    The galvanized supply pipes have since been replaced with copper.
    Older dwellings can have lead pipes behind the walls.
    Comparable 2 retains its galvanized plumbing.
    L'entrée d'eau est en plomb.
    On ne trouve aucun tuyau en acier galvanisé.
    Les tuyaux galvanisés ont été remplacés en 2014.
    Un bâtiment ancien pourrait comporter des conduites en plomb.
    La vente 2 avait une tuyauterie galvanisée.`,
  uffi: `
    Plugged holes in the brick confirm that the walls were injected with UFFI.
    The owner warrants that the house has never contained urea formaldehyde.
    The UFFI was removed under a federal grant in 1984.
    The value assumes the absence of UFFI.
    Sale 3 was insulated with urea formaldehyde foam.
    Les murs contiennent de la MIUF.
    Le bâtiment n'a jamais été isolé à la MIUF.
    La MIUF a été retirée en 1985.
    Nous n'avons pas la compétence pour détecter la MIUF.
    Le comparable 1 contenait de la MIUF.`,
  asbestos: `
    The boiler pipes are wrapped in asbestos.
    The attic insulation tested negative for asbestos.
    The vermiculite was professionally abated in 2022.
    Materials such as asbestos may be present in any older building.
    Comparable No. 2 had Zonolite in its attic.
    L'entretoit est isolé à la vermiculite.
    Les analyses n'ont révélé aucune trace d'amiante.
    L'amiante des conduits a été enlevé en 2018.
    La détection de l'amiante est hors de notre mandat.
    La vente 3 renfermait de la vermiculite.`,
  mould: `
    Mold is growing on the north wall of the cold cellar.
    Neither dampness nor mould was apparent.
    Mould found in the attic in 2020 was remediated the same year.
    An environmental consultant should be retained if mould is suspected.
    The first sale showed heavy mould in the basement.
    Des moisissures couvrent le bas des murs du sous-sol.
    Le sous-sol est exempt de moisissures.
    Les moisissures du grenier ont été éliminées en 2021.
    Une humidité élevée peut favoriser les moisissures.
    La vente 1 présentait des moisissures.`,
  foundation: `
    The east foundation wall bows inward by about five centimetres.
    The foundation is free of cracks.
    A foundation crack was injected with epoxy in 2019 and has stayed dry.
    We are not engineers and give no opinion on structural defects.
    Comparable 1 had a failing foundation.
    Le solage est fissuré sur toute sa hauteur.
    Les fondations ne présentent aucune fissure.
    La fissure de la fondation a été réparée par injection en 2020.
    Nous ne donnons aucune garantie contre un affaissement des fondations.
    Le comparable 2 souffrait d'un affaissement des fondations.`,
  pyrite: `
    Core samples confirmed pyrrhotite in the concrete.
    The backfill was tested for pyrite, and the result was negative.
    The pyrite backfill was dug out and the slab repoured in 2017.
    No responsibility is taken for soil conditions such as pyrite.
    Sale 2 was affected by pyrite.
    La dalle du garage est soulevée par la pyrite.
    Le test de pyrite est négatif.
    Le remblai contenant de la pyrite a été remplacé en 2015.
    Le secteur comporte un risque de pyrite, que seul un test peut écarter.
    La vente 3 était atteinte de pyrrhotite.`,
  illegal_suite: `
    The basement apartment was built without a permit.
    There is no illegal suite.
    The unauthorized suite was legalized in 2021.
    Unless stated otherwise, no allowance is made for illegal suites.
    Comparable 2 includes an unauthorized basement suite.
    Le logement du sous-sol a été aménagé sans permis.
    L'immeuble ne comporte aucun logement illégal.
    Le logement non conforme a été régularisé en 2020.
    Si un logement est non conforme, son revenu est exclu.
    La vente 1 comprend un logement non autorisé.`,
  wood_stove: `
    A woodstove heats the sunroom.
    The house does not have a wood stove.
    The wood-burning insert was replaced by a gas unit.
    Any wood stove should have a WETT inspection.
    Sale 3 has a wood stove in the den.
    Un poêle à combustion lente chauffe le sous-sol.
    Il n'y a pas de poêle à bois.
    Le poêle à bois a été retiré l'an dernier.
    Lorsqu'il y a un poêle à bois, l'assureur doit en être avisé.
    Le comparable 3 possède un poêle à bois.`,
  oil_heat: `
    The house is heated by oil.
    The home is not heated with oil.
    The oil furnace was replaced by a heat pump in 2022.
    Where there is oil heat, the insurer will ask the age of the tank.
    Comparable 1 has an oil-fired boiler.
    Le chauffage est assuré par une fournaise à l'huile.
    La maison n'est plus chauffée au mazout.
    Le chauffage au mazout a été converti à l'électricité en 2017.
    Si un immeuble est chauffé au mazout, le réservoir doit être inspecté.
    La vente 2 était chauffée au mazout.`,
  declining_market: `
    Benchmark prices have fallen 9% since the spring.
    There is no sign that values are declining.
    Prices fell in 2023 but have since recovered.
    If the market declines, this opinion may no longer hold.
    Comparable 3 is in another town, where prices are falling.
    Les prix ont reculé de 6 % en un an.
    On n'observe aucune baisse des prix.
    Les prix ont baissé en 2023, mais se sont stabilisés depuis.
    Advenant une baisse des prix, notre opinion serait à revoir.
    La vente 3 provient d'une autre ville, où les prix sont en baisse.`,
  poor_marketability: `
    With the rail yard behind it, the house would be hard to sell.
    The subject does not suffer from limited marketability.
    The poor marketability noted in 2019 was resolved when the plant closed.
    Lenders require comment on any property with poor marketability.
    Comparable 2 had poor marketability because of its layout.
    Le potentiel de revente est faible.
    La revente ne serait pas difficile.
    La faible facilité de revente a été corrigée par les rénovations de 2022.
    Si la revente est difficile, l'évaluateur doit le signaler.
    Le comparable 1 était difficile à vendre.`,
  as_if_complete: `
    The value is given as though the addition were finished.
    The property is valued as is, not as if complete.
    The work that the earlier report valued as if complete has since been finished.
    Any value reported as if complete requires a final inspection.
    Comparable 2 was a presale, priced as if complete.
    La valeur est établie comme si les travaux étaient terminés.
    L'immeuble n'est pas évalué comme si terminé.
    Les travaux évalués comme si terminés en 2024 ont depuis été achevés.
    Toute valeur établie comme si terminée exige une visite finale.
    La vente 2 a été conclue sur plan, comme si terminée.`,
  incomplete: `
    The dwelling is still under construction.
    It is not true that the house is unfinished.
    The house is unfinished in the listing photos, but the work has since been finished.
    If the dwelling is under construction, a holdback applies.
    Comparable 3 sold at the lock-up stage.
    La maison est encore en construction.
    Rien n'indique que la maison est inachevée.
    La maison est inachevée sur les photos de 2024, mais les travaux ont depuis été achevés.
    Si la maison est en construction, une retenue s'applique.
    Dans la vente 3, la maison est inachevée.`,
};

it('has sentences for every hazard', () => {
  expect(Object.keys(SENTENCES).toSorted()).toEqual(HAZARDS.map(({ rule }) => rule).toSorted());
});

describe.each(Object.entries(SENTENCES))('%s', (rule, block) => {
  const sentences = block
    .trim()
    .split(/\n\s*/)
    .map((sentence, index) => [KINDS[index % KINDS.length], sentence]);

  it.each(sentences)('%s: %s', (kind, sentence) => {
    const stances = readRemarks(sentence)
      .filter((remark) => remark.rule === rule)
      .map(({ stance }) => stance);
    // No repair takes the history of a grow operation away.
    const isFinding = kind === 'present' || (kind === 'repaired' && rule === 'grow_op');
    expect(stances).not.toEqual([]);
    expect(stances.includes('present')).toBe(isFinding);
  });
});
