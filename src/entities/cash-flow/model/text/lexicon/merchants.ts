/** Where a business spends, and where its owner does. */
export const MERCHANTS = {
  supplier: `
    home depot, rona, lowes, home hardware, home building centre, réno-dépôt, canac, bmr, patrick morin, kent building, timber mart
    castle building, windsor plywood, canadian tire, cdn tire, princess auto, peavey mart, kms tools, fastenal, grainger, uline
    wolseley, emco, noble, deschênes, nedco, wesco, gescan, guillevin, sherwin williams, benjamin moore, dulux, bétonel, hilti
    united rentals, sunbelt rentals, battlefield, lou-tec, simplex, brandt, finning, toromont, napa, carquest, lordco, uap
    partsource, kal tire, fountain tire, ok tire, mr lube, jiffy lube, petro-canada, petro-pass, esso, shell, husky, ultramar, irving
    chevron, pioneer, mobil, fas gas, flying j, harnois, sonic, cardlock, circle k, couche-tard, 407 etr, impark, green p, staples
    bureau en gros, grand & toy, hamster, best buy, dell, cdw, memory express, amazon, amzn, amzn mktp, costco, dollarama
    canada post, postes canada, purolator, fedex, ups, dhl, canpar, chit chats, day & ross, vistaprint, bell, bell canada
    bell mobility, rogers, telus, fido, koodo, shaw, vidéotron, cogeco, sasktel, eastlink, freedom mobile, hydro one, bc hydro
    hydro-québec, toronto hydro, alectra, enbridge, fortisbc, énergir, epcor, enmax, atco, direct energy, saskpower
    manitoba hydro, nb power, nova scotia power, waste management, gfl, waste connections, cintas, canadian linen, adt, orkin
    microsoft, google workspace, google ads, google, facebook, facebk, meta ads, linkedin, adobe, zoom, slack, dropbox, godaddy, wix
    squarespace, mailchimp, canva, quickbooks, intuit, xero, freshbooks, sage, docusign, aws, amazon web services, github, indeed
    yellow pages, pages jaunes, kijiji, wework, regus, air canada, westjet, porter, via rail, uber trip, enterprise rent, u-haul
    marriott, holiday inn, henry schein, patterson dental, mckesson, medline, cosmoprof, l'oréal, salon centric, socan
    serviceontario, saaq, registraire des entreprises`,
  expense: `
    rent, commercial rent, lease, property tax, property management, holdings, properties, realty, hydro, utilities, utility
    electric, gas, fuel, diesel, propane, water, internet, telephone, wireless, supply, supplies, wholesale, distribution
    distributors, equipment, rentals, lumber, parts, repair, freight, courier, parking, storage, printing, advertising, software
    accounting, bookkeeping, cpa, llp, legal, licence, permit, dues, association, cleaning, disposal, security, subcontractor
    loyer, bail, immeubles, gestion immobilière, taxes municipales, électricité, essence, fournitures, grossiste, matériaux
    quincaillerie, équipement, entretien, stationnement, publicité, comptable, comptabilité, permis, cotisation, buanderie`,
  /** Only a business that serves food buys from these. */
  foodSupplier: `
    sysco, gordon food, gfs, flanagan foodservice, colabor, wholesale club, mayrand, aubut, russell hendrix, saputo, agropur
    foodservice, food service, restaurant supply, produce, meats, seafood, seafoods, poultry, coffee roasters, ardent mills
    brewers retail, brewers distributor, liquor distribution, ldb, molson, labatt, fruits et légumes, viandes`,
  /** Stock for a business that serves food, and household shopping for any other. */
  groceries: `
    loblaws, no frills, superstore, real canadian superstore, real cdn superstore, zehrs, fortinos, valu-mart, independent grocer
    provigo, maxi, sobeys, safeway, iga, freshco, foodland, thrifty foods, farm boy, longos, metro, food basics, super c, adonis
    save-on-foods, quality foods, t&t supermarket, whole foods, co-op food, walmart, wal-mart, giant tiger, bulk barn, grocery
    supermarket, épicerie, supermarché, lcbo, saq, beer store, bc liquor, liquor, nslc, anbl, wine rack`,
  dining: `
    tim hortons, starbucks, mcdonalds, a&w, subway, wendys, burger king, harveys, dairy queen, kfc, popeyes, second cup, pizza pizza
    dominos, boston pizza, swiss chalet, the keg, earls, cactus club, st-hubert, restaurant, resto, sushi, pizzeria, pub, bistro`,
  personal: `
    netflix, spotify, disney, disney plus, crave, prime video, amazon prime, apple.com/bill, apple music, itunes, youtube premium, audible
    siriusxm, dazn, club illico, tou.tv, playstation, xbox, nintendo, steam games, cineplex, landmark cinemas, cinéma, ticketmaster
    goodlife, fit4less, planet fitness, anytime fitness, éconofitness, énergie cardio, nautilus plus, ymca, gym, yoga, golf
    ski resort, lift tickets, theatre, jewellers, florist, shoppers drug mart, pharmaprix, jean coutu, rexall, london drugs, uniprix, familiprix, brunet, pharmasave
    pharmacy, pharmacie, sephora, lululemon, aritzia, winners, homesense, marshalls, ikea, wayfair, hudson's bay, la baie, simons, old navy, h&m
    zara, uniqlo, reitmans, roots, sport chek, sports experts, decathlon, mec, indigo, chapters, renaud-bray, archambault
    toys r us, mastermind toys, petsmart, pet valu, mondou, vet, veterinary, animal hospital, vétérinaire, daycare, child care, montessori, summer camp, garderie, cpe, tuition
    school board, minor hockey, dentist, orthodontist, optometrist, spa, barber, sunwing, air transat, westjet vacations
    hellofresh, goodfood, sqdc, cannabis, vape, rrsp, tfsa, resp, reer, celi, wealthsimple, questrade, coinbase, shakepay
    child support, pension alimentaire`,
  gambling: `
    olg, proline, playnow, bclc, loto-québec, espacejeux, mise-o-jeu, atlantic lottery, play alberta, lottery, lotto, loterie, casino
    bet365, betmgm, betway, bet99, betrivers, draftkings, fanduel, pokerstars, partypoker, ggpoker, pointsbet, thescore bet
    sports interaction, sportsbook, bodog, jackpot city, leovegas, caesars, poker, bingo, slots, racetrack`,
} as const;
