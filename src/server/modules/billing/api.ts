export { grantCoins } from './grant-coins.ts';
export { isBehindPaywall } from './paywall.ts';
export { createPlan } from './plans.ts';
export { recordInvoicePayment } from './record-invoice.ts';
export { buyWithCoins } from './spend-coins.ts';
