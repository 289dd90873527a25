import type { RegisterRoutes } from '../http/api';
import { registerMicrosoftRoutes } from './microsoft-routes';
import { registerPasswordRoutes } from './password-routes';
import { registerSessionRoutes } from './session-routes';

export const registerRoutes: RegisterRoutes = (api, services) => {
  registerMicrosoftRoutes(api, services);
  registerPasswordRoutes(api, services);
  registerSessionRoutes(api, services);
};
