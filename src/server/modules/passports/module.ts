import * as contract from '#contract/passports.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { decideCredential } from './decide-credential.ts';
import { followTaxonomy } from './evidence.ts';
import { addExperience, removeExperience, updateExperience } from './experiences.ts';
import {
  credentialDecided,
  credentialExpiring,
  credentialSubmitted,
  remindOfExpiry,
} from './notices.ts';
import { downloadPassport } from './passport-pdf.ts';
import { proofFiles } from './policy.ts';
import { personalData } from './privacy.ts';
import { listCredentialReviews } from './read-credentials.ts';
import { getPassport } from './read-passport.ts';
import { addCredential, removeCredential, updateCredential } from './save-credential.ts';

export const passports: Module = {
  name: 'passports',
  personalData,
  routes: [
    route(contract.getPassport, getPassport),
    route(contract.downloadPassport, downloadPassport),
    route(contract.addCredential, addCredential),
    route(contract.updateCredential, updateCredential),
    route(contract.removeCredential, removeCredential),
    route(contract.listCredentialReviews, listCredentialReviews),
    route(contract.decideCredential, decideCredential),
    route(contract.addExperience, addExperience),
    route(contract.updateExperience, updateExperience),
    route(contract.removeExperience, removeExperience),
  ],
  fileOwners: [proofFiles],
  notifications: [credentialSubmitted, credentialDecided, credentialExpiring],
  jobs: [remindOfExpiry],
  subscriptions: followTaxonomy,
};
