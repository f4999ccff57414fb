import { z } from 'zod';
import { id, instant, named, pageOf, paging } from './common.ts';
import { endpoint } from './endpoint.ts';

export const auditActions = [
  'organisation.created',
  'setting.changed',
  'session.started',
  'session.ended',
  'session.locked_out',
  'password.link_created',
  'password.set',
  'person.roles_changed',
  'people.imported',
  'people.exported',
  'taxonomy.imported',
  'card.created',
  'card.updated',
  'assignment.created',
  'assignment.withdrawn',
  'unit.moved',
  'group.created',
  'group.updated',
  'group.deleted',
  'group.invited',
  'group.members_added',
  'group.member_removed',
  'group.role_changed',
  'group.post_removed',
  'mail.read',
] as const;
export type AuditAction = (typeof auditActions)[number];

export const listAuditEntries = endpoint({
  name: 'listAuditEntries',
  summary: 'The audit log, newest first',
  method: 'GET',
  path: '/api/v1/audit-entries',
  access: ['VIEW_AUDIT_LOG'],
  feature: 'core',
  input: z.object({ ...paging, action: z.enum(auditActions).optional() }),
  output: pageOf(
    z.object({
      id,
      at: instant,
      action: z.enum(auditActions),
      /** Null for the command line and for Trellis itself. */
      actor: named.nullable(),
      /** The person whom the action concerned. */
      person: named.nullable(),
      details: z.record(z.string(), z.unknown()),
    }),
  ),
});
