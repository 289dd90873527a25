export { FLAG_LABELS, ROLE_LABELS, STATUS_LABELS } from './model/labels';
export { accessChangeSchema, staffMemberSchema, type AccessChange, type StaffMember } from './model/person';
