import * as contract from '#contract/compliance.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { downloadComplianceCsv, downloadComplianceXlsx } from './download.ts';
import { getComplianceEvidence } from './evidence.ts';
import { listComplianceRows } from './rows.ts';
import { getComplianceSummary } from './summary.ts';

export const compliance: Module = {
  name: 'compliance',
  routes: [
    route(contract.getComplianceSummary, getComplianceSummary),
    route(contract.listComplianceRows, listComplianceRows),
    route(contract.getComplianceEvidence, getComplianceEvidence),
    route(contract.downloadComplianceCsv, downloadComplianceCsv),
    route(contract.downloadComplianceXlsx, downloadComplianceXlsx),
  ],
};
