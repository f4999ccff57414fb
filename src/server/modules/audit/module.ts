import * as contract from '#contract/audit.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { chainAuditLog } from './chain-audit-log.ts';
import { listAuditEntries, type Directory } from './list-audit-entries.ts';
import { personalData } from './privacy.ts';
import { verifyAuditLog } from './verify-audit-log.ts';

export const audit = (directory: Directory): Module => ({
  name: 'audit',
  personalData,
  permissions: { VIEW_AUDIT_LOG: 'auditor' },
  routes: [
    route(contract.listAuditEntries, (ctx, input) => listAuditEntries(ctx, input, directory)),
    route(contract.verifyAuditLog, verifyAuditLog),
  ],
  jobs: [chainAuditLog],
});
