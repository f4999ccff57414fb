import { z } from 'zod';
import { failure, instant, nothing, pageOf, paging } from './common.ts';
import { endpoint } from './endpoint.ts';

const path = '/api/v1/failed-jobs';
const administrators = { access: ['MANAGE_SETTINGS'], feature: 'core' } as const;

export const listFailedJobs = endpoint({
  ...administrators,
  name: 'listFailedJobs',
  summary: 'The organisation’s background jobs that have run out of attempts, latest first',
  method: 'GET',
  path,
  input: z.object(paging),
  output: pageOf(
    z.object({
      /** The server's log has it as `jobId`. */
      id: z.uuid(),
      name: z.string(),
      attempts: z.int(),
      failedAt: instant,
      failure,
      /** An unexpected error can name the server's files and hosts, so it is for those who manage the installation. */
      cause: z.string().nullable(),
    }),
  ),
});

export const retryFailedJob = endpoint({
  ...administrators,
  name: 'retryFailedJob',
  summary: 'Give a failed job one more attempt',
  method: 'POST',
  path: `${path}/{id}/retry`,
  input: z.object({ id: z.uuid() }),
  output: nothing,
});

export const retryFailedJobs = endpoint({
  ...administrators,
  name: 'retryFailedJobs',
  summary: 'Give every failed job one more attempt',
  method: 'POST',
  path: `${path}/retry`,
  input: nothing,
  output: z.object({ count: z.int() }),
});
