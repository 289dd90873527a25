/** The form's sections, in order, by the id of each one's element. */
export const SECTIONS = {
  'section-loan': 'Loan',
  'section-property': 'Property',
  'section-borrowers': 'Borrowers',
  'section-title': 'Title',
  'section-funds': 'Funds',
  'section-parties': 'Parties',
};
