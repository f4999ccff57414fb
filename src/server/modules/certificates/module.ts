import * as contract from '#contract/certificates.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { followCorrection, reissueCertificate, revokeCertificate } from './end-certificate.ts';
import { certifyEarlierCompletions, countUncertified, issueOnCompletion } from './issue.ts';
import { certificateIssued, certificateRevoked } from './notices.ts';
import { onlyWhoMayOffer } from './policy.ts';
import { downloadCertificate, previewCertificate } from './print.ts';
import { personalData } from './privacy.ts';
import { getCardCertificate, listCertificates, verifyCertificate } from './read-certificates.ts';
import { exportCertificates, listAllCertificates } from './register.ts';
import { certificateExpiring, remindOfExpiry, renewCertificate } from './renew.ts';
import { reminderDays } from './settings.ts';

export const certificates: Module = {
  name: 'certificates',
  personalData,
  permissions: { OFFER_CERTIFICATES: 'curator' },
  settings: [reminderDays],
  routes: [
    route(contract.verifyCertificate, verifyCertificate),
    route(contract.listCertificates, listCertificates),
    route(contract.getCardCertificate, getCardCertificate),
    route(contract.downloadCertificate, downloadCertificate),
    route(contract.renewCertificate, renewCertificate),
    route(contract.listAllCertificates, listAllCertificates),
    route(contract.exportCertificates, exportCertificates),
    route(contract.revokeCertificate, revokeCertificate),
    route(contract.reissueCertificate, reissueCertificate),
    route(contract.previewCertificate, previewCertificate),
    route(contract.countUncertified, countUncertified),
    route(contract.certifyEarlierCompletions, certifyEarlierCompletions),
  ],
  cardRules: [onlyWhoMayOffer],
  notifications: [certificateIssued, certificateExpiring, certificateRevoked],
  jobs: [remindOfExpiry],
  subscriptions: [issueOnCompletion, followCorrection],
};
