import type { RegisterRoutes } from '../http/api';
import { registerAnalysisRoutes } from './analyses/analysis-routes';
import { registerAttachmentRoutes } from './analyses/attachment-routes';
import { registerFileRoutes } from './analyses/file-routes';
import { registerBusinessRoutes } from './businesses/business-routes';
import { registerExportRoutes } from './exports/export-routes';
import { registerLanguageModelRoutes } from './language-model/language-model-routes';

export const registerRoutes: RegisterRoutes = (api, services) => {
  registerBusinessRoutes(api, services);
  registerAnalysisRoutes(api, services);
  registerFileRoutes(api, services);
  registerAttachmentRoutes(api, services);
  registerExportRoutes(api, services);
  registerLanguageModelRoutes(api, services);
};
