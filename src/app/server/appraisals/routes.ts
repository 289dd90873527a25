import type { RegisterRoutes } from '../http/api';
import { registerDealRoutes } from './deal-routes';
import { registerFileRoutes } from './file-routes';
import { registerReviewRoutes } from './review-routes';

export const registerRoutes: RegisterRoutes = (api, services) => {
  registerReviewRoutes(api, services);
  registerFileRoutes(api, services);
  registerDealRoutes(api, services);
};
