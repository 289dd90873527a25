import { phrasesOf } from '../../src/entities/cash-flow/model/text/words';

export interface Industry {
  /** Words in the names of its suppliers. */
  suppliers: string[];
  /** Words in the names of the organisations that it sells to. */
  customers: string[];
}

/** One a line: suppliers; customers. */
export const INDUSTRIES: readonly Industry[] = `
  roofing supply, building materials, concrete, scaffolding, drywall, tile, excavating; homes, construction, developments, condo corp, builders
  electrical supply, lighting, cable, controls, tool repair; general contracting, facilities, school division, property mgmt, township
  nursery, sod farms, aggregates, irrigation, small engines, salt; strata plan, golf club, cemetery, city of, residences
  truck centre, trailer repair, truck wash, scales, dispatch, tire, truck stop; logistics, freight, transport, brokers, carriers, forwarding
  auto parts, towing, paint and body, tools, glass, recyclers; fleet services, motors, taxi, auto group, car rental
  dental lab, medical supply, sterilizers, college of, imaging; clinic, health network, family practice, benefits trust
  cloud hosting, coworking, analytics, design studio, conference; technologies, systems, solutions, financial group, capital partners, university, bank
  real estate board, staging, photography, signs, desk fees; realty brokerage, realty trust, law office in trust, mortgage brokers
  apparel, imports, packaging, textiles, giftware, customs broker; boutique, market, gift shop, trading, museum store
  farms, bakery, fish market, linen, brewing, kitchen equipment, hood cleaning, ice; events, catering, hotel, film productions, weddings
  janitorial supply, chemicals, uniforms, paper products; offices, dental centre, medical building, daycare, fitness, pharmacy, restaurant
  beauty supply, esthetics, nail supply, towels, hair products; bridal, spa, theatre, chair rental
  feed, seed, agro, fertilizer, livestock, implements; grain, dairy board, packers, auction mart, co-operative
  camera, studio rental, props, print lab, stock music; media, agency, publishing, marketing, communications, festival
  toys and learning, art supplies, playground, first aid training; family services, parent council, community centre
  steel, welding supply, machine shop, industrial gases, fasteners; manufacturing, energy, mining, oilfield services, industries, pipeline
  court filing, law society, process servers, research, shredding; estate of, enterprises, ventures, insurance brokers, credit union
  fitness equipment, mats, music licensing, supplements; athletics, hockey association, wellness, college
  matériaux, plomberie, bois, béton, location d'outils, toitures; construction, habitations, syndicat de copropriété, ville de, entreprises
  produits capillaires, beauté, esthétique, distributions, serviettes; résidence, productions, location de chaise, agence
  boulangerie, fromagerie, ferme, poissonnerie, emballages, microbrasserie; traiteur, auberge, événements, centre de services scolaire
  pièces d'auto, pneus, remorquage, mécanique, carburants; transport, groupe, coopérative, municipalité, services conseils, gestion`
  .trim()
  .split('\n')
  .map((line) => {
    const [suppliers = '', customers = ''] = line.split(';');
    return { suppliers: phrasesOf(suppliers), customers: phrasesOf(customers) };
  });
