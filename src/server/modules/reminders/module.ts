import * as contract from '#contract/dashboard.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { sendEscalations, teamOverdue } from './escalate.ts';
import { assignmentNudged, nudge } from './nudge.ts';
import { personalData } from './privacy.ts';
import { assignmentDue, sendReminders } from './remind.ts';
import { daysAfter, daysBefore, escalationDays } from './settings.ts';

export const reminders: Module = {
  name: 'reminders',
  personalData,
  settings: [daysBefore, daysAfter, escalationDays],
  routes: [route(contract.nudge, nudge)],
  notifications: [assignmentDue, assignmentNudged, teamOverdue],
  jobs: [sendReminders, sendEscalations],
};
