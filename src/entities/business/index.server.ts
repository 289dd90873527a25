export {
  businessDetailsSchema,
  businessName,
  businessSchema,
  businessUpdateSchema,
  STRUCTURE_LABELS,
} from './model/business';
export type { Business, BusinessDetails } from './model/business';
