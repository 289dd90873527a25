import { z } from 'zod';

export const standardConditionSchema = z.strictObject({
  id: z.string().trim().min(1, 'Give the condition a code.').max(60, 'Use at most 60 characters.'),
  text: z.string().trim().min(1, 'Say what must be provided.').max(500, 'Use at most 500 characters.'),
});

export type StandardCondition = z.infer<typeof standardConditionSchema>;

export const DEFAULT_CONDITIONS: StandardCondition[] = [
  { id: 'employment_letter', text: 'Letter of employment and a pay stub, both dated within 30 days.' },
  { id: 'tax_assessments', text: 'Notices of assessment for the last two years, with no tax owing.' },
  { id: 'business_proof', text: 'Business registration or articles of incorporation, showing ownership.' },
  { id: 'down_payment', text: 'Ninety days of statements showing the down payment and closing costs.' },
  { id: 'gift_letter', text: 'Signed gift letter from an immediate relative, and proof of the deposit.' },
  { id: 'purchase_agreement', text: 'Signed agreement of purchase and sale, with every schedule and waiver.' },
  { id: 'sale_agreement', text: 'Firm sale agreement and mortgage statement for the home being sold.' },
  { id: 'appraisal', text: 'Appraisal from an approved appraiser, supporting the lending value.' },
  { id: 'insurer_approval', text: 'The mortgage insurer’s approval.' },
  { id: 'lease', text: 'Current leases, or an appraiser’s opinion of market rent.' },
  { id: 'status_certificate', text: 'Condominium status certificate, satisfactory to the solicitor.' },
  { id: 'property_tax', text: 'Latest property tax bill, showing no arrears.' },
  { id: 'fire_insurance', text: 'Fire insurance binder naming the lender as loss payee.' },
  { id: 'title_insurance', text: 'Lender’s title insurance policy.' },
  { id: 'identity', text: 'Each borrower’s identity verified before funding.' },
  { id: 'payment_authorization', text: 'Void cheque and signed pre-authorized debit agreement.' },
];
