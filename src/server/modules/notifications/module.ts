import type { Module } from '#platform/module.ts';
import { gatherDigests } from './digests.ts';
import { testMail } from './kinds.ts';
import { personalData } from './privacy.ts';
import { removeOld } from './remove-old.ts';
import { routes } from './routes.ts';
import { sendMailJob } from './send-mail.ts';
import { mailFooter, mailReplyTo, mailSenderName } from './settings.ts';

export const notifications: Module = {
  name: 'notifications',
  personalData,
  permissions: { MANAGE_OUTBOX: 'org_admin' },
  routes,
  settings: [mailSenderName, mailReplyTo, mailFooter],
  notifications: [testMail],
  jobs: [sendMailJob, gatherDigests, removeOld],
};
