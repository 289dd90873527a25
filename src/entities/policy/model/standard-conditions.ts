import { z } from 'zod';
import { textSchema } from './policy-line';

export const standardConditionSchema = z.strictObject({
  id: textSchema(60).min(1, 'Give the condition a code.'),
  text: textSchema(500).min(1, 'Say what must be provided.'),
  /** For documents issued in French. */
  textFr: textSchema(500).optional(),
});

type StandardCondition = z.infer<typeof standardConditionSchema>;

export const DEFAULT_CONDITIONS: StandardCondition[] = [
  {
    id: 'employment_letter',
    text: 'Letter of employment and a pay stub, both dated within 30 days.',
    textFr: 'Lettre d’emploi et talon de paie, datés de 30 jours ou moins.',
  },
  {
    id: 'tax_assessments',
    text: 'Notices of assessment for the last two years, with no tax owing.',
    textFr: 'Avis de cotisation des deux dernières années, sans solde d’impôt à payer.',
  },
  {
    id: 'business_proof',
    text: 'Business registration or articles of incorporation, showing ownership.',
    textFr: 'Immatriculation de l’entreprise ou statuts constitutifs indiquant les propriétaires.',
  },
  {
    id: 'down_payment',
    text: 'Ninety days of statements showing the down payment and closing costs.',
    textFr: 'Relevés de 90 jours attestant la mise de fonds et les frais de clôture.',
  },
  {
    id: 'gift_letter',
    text: 'Signed gift letter from an immediate relative, and proof of the deposit.',
    textFr: 'Lettre de don signée par un proche parent et preuve du dépôt.',
  },
  {
    id: 'purchase_agreement',
    text: 'Signed agreement of purchase and sale, with every schedule and waiver.',
    textFr: 'Promesse d’achat acceptée, avec toutes ses annexes et renonciations.',
  },
  {
    id: 'sale_agreement',
    text: 'Firm sale agreement and mortgage statement for the home being sold.',
    textFr: 'Promesse d’achat ferme et relevé hypothécaire de la résidence vendue.',
  },
  {
    id: 'appraisal',
    text: 'Appraisal from an approved appraiser, supporting the lending value.',
    textFr: 'Rapport d’un évaluateur approuvé confirmant la valeur d’emprunt.',
  },
  {
    id: 'insurer_approval',
    text: 'The mortgage insurer’s approval.',
    textFr: 'Approbation de l’assureur hypothécaire.',
  },
  {
    id: 'lease',
    text: 'Current leases, or an appraiser’s opinion of market rent.',
    textFr: 'Baux en vigueur ou avis d’un évaluateur sur le loyer du marché.',
  },
  {
    id: 'status_certificate',
    text: 'Condominium status certificate, satisfactory to the solicitor.',
    textFr: 'Attestation du syndicat de copropriété, jugée satisfaisante par le notaire ou l’avocat.',
  },
  {
    id: 'property_tax',
    text: 'Latest property tax bill, showing no arrears.',
    textFr: 'Dernier compte de taxes foncières, sans arrérages.',
  },
  {
    id: 'fire_insurance',
    text: 'Fire insurance binder naming the lender as loss payee.',
    textFr: 'Note de couverture d’assurance incendie désignant le prêteur comme créancier hypothécaire.',
  },
  {
    id: 'title_insurance',
    text: 'Lender’s title insurance policy.',
    textFr: 'Police d’assurance titres en faveur du prêteur.',
  },
  {
    id: 'identity',
    text: 'Each borrower’s identity verified before funding.',
    textFr: 'Vérification de l’identité de chaque emprunteur avant le décaissement.',
  },
  {
    id: 'payment_authorization',
    text: 'Void cheque and signed pre-authorized debit agreement.',
    textFr: 'Spécimen de chèque et accord de débit préautorisé signé.',
  },
];
