import * as contract from '#contract/reliefs.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { endExemption } from './end-exemption.ts';
import { grantRelief } from './grant-relief.ts';
import { reliefChanged } from './notices.ts';
import { personalData } from './privacy.ts';
import { getOwnReliefs, listReliefs } from './read-reliefs.ts';
import { askRelief, reliefRequests, withdrawReliefRequest } from './requests.ts';

export const reliefs: Module = {
  name: 'reliefs',
  personalData,
  approvalKinds: reliefRequests,
  routes: [
    route(contract.getOwnReliefs, getOwnReliefs),
    route(contract.askRelief, askRelief),
    route(contract.withdrawReliefRequest, withdrawReliefRequest),
    route(contract.listReliefs, listReliefs),
    route(contract.grantRelief, grantRelief),
    route(contract.endExemption, endExemption),
  ],
  notifications: [reliefChanged],
};
