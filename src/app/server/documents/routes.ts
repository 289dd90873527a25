import type { RegisterRoutes } from '../http/api';
import { registerDocumentRoutes } from './deal/document-routes';
import { registerTemplateRoutes } from './templates/template-routes';

export const registerRoutes: RegisterRoutes = (api, services) => {
  registerTemplateRoutes(api, services);
  registerDocumentRoutes(api, services);
};
