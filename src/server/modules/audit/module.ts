import * as contract from '#contract/audit.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { chainAuditLog } from './chain-audit-log.ts';
import { listAuditEntries, type FindNames } from './list-audit-entries.ts';

export const audit = (findNames: FindNames): Module => ({
  name: 'audit',
  permissions: { VIEW_AUDIT_LOG: 'org_admin' },
  routes: [
    route(contract.listAuditEntries, (ctx, input) => listAuditEntries(ctx, input, findNames)),
  ],
  jobs: [chainAuditLog],
});
