import type { RegisterRoutes } from '../http/api';
import { registerDealRoutes } from './deal-routes';
import { registerEvidenceRoutes } from './evidence-routes';
import { registerFileRoutes } from './file-routes';

export const registerRoutes: RegisterRoutes = (api, services) => {
  registerDealRoutes(api, services);
  registerFileRoutes(api, services);
  registerEvidenceRoutes(api, services);
};
