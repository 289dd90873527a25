export { BUSINESSES_KEY } from '../api/businesses-key';
export { businessSchema, type BusinessDetails } from '../model/business';
