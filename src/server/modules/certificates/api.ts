export { findPresentDesign } from './design.ts';
export { revokeCertificate } from './end-certificate.ts';
export { issueForImported, offersCertificate } from './issue.ts';
export { remindOfExpiry } from './renew.ts';
export { describeCertificates, joinCertificates, listCertificates } from './read-certificates.ts';
export { reminderDays } from './settings.ts';
export {
  certificateKnownAt,
  certificateOf,
  holdsCertificate,
  isExpiring,
  isRenewed,
  statusAt,
} from './status.ts';
