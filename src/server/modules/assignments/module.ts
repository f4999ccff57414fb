import { z } from 'zod';
import * as contract from '#contract/assignments.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { assignCard } from './assign-card.ts';
import { listAssignablePeople, previewAssignment } from './audience.ts';
import { listMyAssignments, listTeamAssignments } from './list-assignments.ts';
import { assignmentCompleted, assignmentReceived, assignmentWithdrawn } from './notices.ts';
import { closeOnCompletion } from './obligations.ts';
import { withdrawAssignment } from './withdraw-assignment.ts';

export const assignments: Module = {
  name: 'assignments',
  permissions: { MANAGE_ASSIGNMENTS: 'admin' },
  settings: [
    {
      key: 'isAssigningEnabled',
      feature: 'assignments',
      group: 'features',
      control: 'switch',
      schema: z.boolean(),
      default: true,
    },
  ],
  routes: [
    route(contract.listAssignablePeople, listAssignablePeople),
    route(contract.previewAssignment, previewAssignment),
    route(contract.assignCard, assignCard),
    route(contract.listTeamAssignments, listTeamAssignments),
    route(contract.withdrawAssignment, withdrawAssignment),
    route(contract.listMyAssignments, listMyAssignments),
  ],
  notifications: [assignmentReceived, assignmentWithdrawn, assignmentCompleted],
  subscriptions: [closeOnCompletion],
};
