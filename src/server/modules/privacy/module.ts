import * as contract from '#contract/privacy.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { erasePerson, finishErasures } from './erase-person.ts';
import { exportOwnData } from './export-own-data.ts';
import { liftLegalHold, placeLegalHold } from './legal-holds.ts';
import { previewErasure } from './preview-erasure.ts';
import { personalData } from './privacy.ts';
import { listPrivacyPeople } from './read-people.ts';
import { retentionSettings } from './retention.ts';

export const privacy: Module = {
  name: 'privacy',
  personalData,
  permissions: { MANAGE_PRIVACY: 'org_admin' },
  settings: retentionSettings,
  routes: [
    route(contract.downloadOwnData, exportOwnData),
    route(contract.listPrivacyPeople, listPrivacyPeople),
    route(contract.previewErasure, previewErasure),
    route(contract.erasePerson, erasePerson),
    route(contract.placeLegalHold, placeLegalHold),
    route(contract.liftLegalHold, liftLegalHold),
  ],
  jobs: [finishErasures],
};
