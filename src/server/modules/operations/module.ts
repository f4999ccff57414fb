import * as contract from '#contract/operations.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { listFailedJobs, retryFailedJob, retryFailedJobs } from './failed-jobs.ts';

export const operations: Module = {
  name: 'operations',
  routes: [
    route(contract.listFailedJobs, listFailedJobs),
    route(contract.retryFailedJob, retryFailedJob),
    route(contract.retryFailedJobs, retryFailedJobs),
  ],
};
