import { BUILDING_HAZARDS } from './building-hazards';
import type { Hazard } from './hazard';
import { MARKET_HAZARDS, UNFINISHED } from './market-hazards';
import { SITE_HAZARDS } from './site-hazards';

export const HAZARDS: readonly Hazard[] = [...SITE_HAZARDS, ...BUILDING_HAZARDS, ...MARKET_HAZARDS, UNFINISHED];

export const namesHazard = (folded: string): boolean => HAZARDS.some(({ terms }) => terms.test(folded));
