import * as contract from '#contract/assignments.ts';
import * as reliefs from '#contract/reliefs.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { assignCard, previewAssignment, previewSchedule } from './assign-card.ts';
import { listAssignablePeople } from './audience.ts';
import { endRecurrence } from './end-recurrence.ts';
import { followChanges, followPeople } from './follow-changes.ts';
import { allowsHiding, hideAssignment } from './hiding.ts';
import { listAssignees, listMyAssignments, listTeamAssignments } from './list-assignments.ts';
import { assignmentCompleted, assignmentReceived, assignmentWithdrawn } from './notices.ts';
import { personalData } from './privacy.ts';
import { getAssignment, listAssignments } from './read-assignments.ts';
import { dailyRound, reconcileJob, sendJob } from './reconcile.ts';
import { assignmentSettings } from './settings.ts';
import { withdrawAssignment, withdrawWholeAssignment } from './withdraw-assignment.ts';

export const assignments: Module = {
  name: 'assignments',
  personalData,
  permissions: { MANAGE_ASSIGNMENTS: 'admin' },
  settings: [...assignmentSettings, allowsHiding],
  routes: [
    route(contract.listAssignablePeople, listAssignablePeople),
    route(contract.previewAssignment, previewAssignment),
    route(contract.previewSchedule, previewSchedule),
    route(contract.assignCard, assignCard),
    route(contract.listAssignments, listAssignments),
    route(contract.getAssignment, getAssignment),
    route(contract.listAssignees, listAssignees),
    route(contract.withdrawWholeAssignment, withdrawWholeAssignment),
    route(contract.endRecurrence, endRecurrence),
    route(contract.listTeamAssignments, listTeamAssignments),
    route(contract.withdrawAssignment, withdrawAssignment),
    route(contract.listMyAssignments, listMyAssignments),
    route(reliefs.hideAssignment, hideAssignment),
  ],
  notifications: [assignmentReceived, assignmentWithdrawn, assignmentCompleted],
  jobs: [sendJob, reconcileJob, followPeople, dailyRound],
  subscriptions: followChanges,
};
