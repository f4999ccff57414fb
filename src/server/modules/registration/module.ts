import * as contract from '#contract/registration.ts';
import { listRequiredFields } from '#modules/people/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { acceptInvitation, findInvitation } from './accept.ts';
import {
  declineRegistration,
  invitePeople,
  listRegistrations,
  removeOld,
  sendInvitation,
} from './invitations.ts';
import { accountRequested, letters } from './letters.ts';
import { personalData } from './privacy.ts';
import { settings } from './settings.ts';
import { answerRequest, askForAccount } from './sign-up.ts';

export const registration: Module = {
  name: 'registration',
  personalData,
  settings,
  routes: [
    route(contract.signUp, (ctx, input, { address }) =>
      askForAccount(ctx, 'sign_up', input, address),
    ),
    route(contract.preRegister, (ctx, input, { address }) =>
      askForAccount(ctx, 'pre_registration', input, address),
    ),
    route(contract.listRegistrationFields, async (ctx) => ({
      items: await listRequiredFields(ctx),
    })),
    route(contract.checkInvitation, async (ctx, { token }) => ({
      invitation: (await findInvitation(ctx, token)) ?? null,
    })),
    route(contract.acceptInvitation, acceptInvitation),
    route(contract.listRegistrations, listRegistrations),
    route(contract.invitePeople, invitePeople),
    route(contract.sendInvitation, sendInvitation),
    route(contract.declineRegistration, declineRegistration),
  ],
  notifications: [...Object.values(letters), accountRequested],
  jobs: [answerRequest, removeOld],
};
