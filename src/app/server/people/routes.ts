import type { RegisterRoutes } from '../http/api';
import { registerProfileRoutes } from './profile-routes';

export const registerRoutes: RegisterRoutes = (api, services) => {
  registerProfileRoutes(api, services);
};
