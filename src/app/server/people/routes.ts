import type { RegisterRoutes } from '../http/api';
import { registerAdminRoutes } from './admin-routes';
import { registerProfileRoutes } from './profile-routes';

export const registerRoutes: RegisterRoutes = (api, services) => {
  registerProfileRoutes(api, services);
  registerAdminRoutes(api, services);
};
