/** Who moves a Canadian business's money: processors, payroll firms, governments, lenders and insurers. */
export const FINANCE = {
  processor: `
    moneris, square, square inc, squareup, stripe, paypal, clover, fiserv, first data, global payments, global pay, elavon
    chase paymentech, paymentech, chase merchant, helcim, lightspeed, shopify, nuvei, bambora, worldline, worldpay, adyen
    payfacto, monetico, td merchant, merchant services, merchant fees, merch fees, merchant discount, sumup, zettle, toast
    touchbistro, intuit payments, quickbooks payments, wave payments, plooto, rotessa, gocardless, payoneer, braintree
    jane payments, jobber payments, mindbody, vagaro, fresha, etsy, ebay, amazon marketplace, amazon seller, upwork, fiverr
    faire, eventbrite, everlink, paystone, visa dep, mc dep, mcard dep, amex dep, debit dep, visa settlement
    mastercard settlement, amex settlement, interac settlement, terminal rental, services aux marchands, location terminal
    tpv, frais marchand, solutions de paiement`,
  /** Pays a business that sells through it, and is a private expense when the business pays it. */
  foodPlatform: `uber eats, doordash, skipthedishes, skip the dishes, fantuan, too good to go, instacart, restoloco`,
  travelPlatform: `airbnb, vrbo, expedia, booking.com, turo`,
  /** Pays practitioners for their patients, or carriers for their invoices. */
  practicePayer: `
    sun life, manulife, manuvie, canada life, great-west life, green shield, blue cross, croix bleue, medavie, telus health
    telus santé, providerconnect, claimsecure, express scripts, equitable life, beneva, ssq, ohip, ramq, teleplan
    alberta health, medical services plan, legal aid, aide juridique, cdcp, nihb, jd factors, factoring, affacturage, riviera finance`,
  insurer: `
    insurance, assurance, assurances, intact, aviva, wawanesa, co-operators, economical, definity, northbridge, travelers
    gore mutual, zensurance, belairdirect, promutuel, allstate, lloyds, icbc, sgi, mpi autopac, federated insurance
    desjardins assurances, la capitale, industrielle alliance, wsib, wcb, worksafebc, cnesst, csst`,
  payroll: `
    payroll, pay run, net pay, wages, wage, salary, salaries, employee pay, staff pay, vacation pay, tip out, tips payout, adp
    ceridian, dayforce, powerpay, payworks, wagepoint, paymentevolution, payment evolution, rise people, humi, knit people
    push operations, paytrak, easypay, deluxe payroll, quickbooks payroll, wave payroll, gusto, nethris, employeur d, paie, paies
    paye, salaire, salaires, service de paie, dépôt de paie`,
  salesTax: `
    gst, hst, pst, qst, rst, gst/hst, gst-p, gst-b, gst-i, gst remittance, hst remittance, hst payment, sales tax
    retail sales tax, tps, tvq, tvh, tps/tvq, tps-tvh, taxes de vente, taxe de vente, remise de taxes`,
  taxAgency: `
    cra, ccra, canada revenue, canada revenue agency, receiver general, rec gen, revenu québec, rev qc, mrq, arc
    agence du revenu, receveur général, minister of finance, ministry of finance, min of finance, ministre du revenu
    government of canada, govt of canada, gov canada, gouv du canada, gouvernement du québec, gouv québec, gouv qc
    province of, prov of, government of alberta, alberta tra, revenue services, canada fed, canada rit, canada pro, canada gst`,
  tax: `
    source deductions, source deduct, source ded, payroll deductions, payroll remittance, payroll tax, payroll source, emptx
    txins, txbal, corp tax, corporate tax, corporation tax, income tax, tax instalment, tax installment, tax payment, tax pymt
    tax owing, tax remittance, government tax, employer health tax, eht, das, retenues à la source, déductions à la source
    impôt, impôts, acompte provisionnel, acomptes provisionnels, remise gouvernementale, remises gouvernementales`,
  benefit: `
    tax refund, gst refund, hst refund, gst/hst refund, itc refund, carbon rebate, canada carbon rebate, grant, subsidy
    wage subsidy, job grant, summer jobs, sr&ed, irap, child benefit, ccb, employment insurance, federal payment
    provincial payment, prov/local gvt payment, agristability, agriinvest, remboursement d'impôt, remboursement tps, remboursement tvq, remboursement de taxes, crédit d'impôt
    subvention, emploi-québec, services québec, allocation famille, paiement fédéral, paiement provincial`,
  lender: `
    bdc, business development bank, banque de développement, farm credit, fcc, futurpreneur, community futures, sadc, ceba, csbfl
    investissement québec, evol financement, ondeck, on deck, merchant growth, driven financial, thinking capital, journey capital
    icapital, lendified, greenbox capital, clearco, sharpshooter funding, canacap, 2m7 financial, forward funding, bizfund
    shopify capital, square capital, square loans, stripe capital, paypal working capital, moneris advance, lightspeed capital
    clover capital, easyfinancial, fairstone, goeasy, spring financial, money mart, cash money, lendcare, financeit, flexiti
    ford credit, crédit ford, gm financial, toyota credit, toyota finance, toyota financial, honda finance, honda financial
    nissan finance, nissan canada finance, hyundai finance, hyundai capital, kia finance, vw credit, bmw financial
    mercedes-benz financial, td auto finance, scotia dealer advantage, ia auto finance, santander consumer, paccar financial
    daimler truck financial, volvo financial, john deere financial, kubota credit, cat financial, cnh capital, meridian onecap
    cwb national leasing, national leasing, de lage landen, dll finance, mitsubishi hc capital, rcap leasing, vault credit
    wells fargo equipment, easylease, bodkin, first national, mcap, nslsc`,
  loan: `
    loan, loan payment, loan pymt, loan pmt, ln pymt, loan interest, loan principal, term loan, business loan, auto loan
    loan advance, loan proceeds, loan disbursement, loan credit, line of credit, credit line, loc, loc payment, loc advance
    operating line, mortgage, mtg, cash advance, merchant advance, merchant cash advance, mca, funding, financing
    equipment finance, equipment lease, auto lease, vehicle lease, leasing, prêt, versement sur prêt, remboursement de prêt
    paiement de prêt, prêt auto, prêt commercial, déboursé de prêt, décaissement, marge de crédit, avance de fonds
    hypothèque, financement, crédit-bail`,
  card: `
    visa, mastercard, m/c, mc, amex, american express, credit card, cr card, card payment, crd card, business visa
    visa business, td visa, rbc visa, cibc visa, scotia visa, bmo mastercard, mbna, capital one, triangle mastercard
    pc mastercard, rogers bank, canadian tire bank, collabria, visa desjardins, carte de crédit, remises mastercard
    services de cartes, card products, tfr-to c/c, payment thank you, paiement merci`,
  /** Names a card only as the way that something was paid. */
  debitCard: `visa debit, debit mastercard, mastercard debit, visa débit, debit card, carte de débit`,
} as const;
