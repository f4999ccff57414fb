import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/vacancies.ts';
import {
  closeOpportunity,
  createOpportunity,
  deleteDraft,
  lockOpportunity,
  publishOpportunity,
  updateOpportunity,
} from '#modules/opportunities/api.ts';
import { transaction, type Context, type UserContext } from '#platform/context.ts';
import { getVacancy } from './read-vacancies.ts';

export const lockVacancy = (ctx: Context, id: number | string) =>
  lockOpportunity(ctx, id, 'manage', 'job_vacancy');

export async function changeStatus(
  ctx: Context,
  id: number | string,
  status: 'published' | 'closed',
): Promise<void> {
  const change = status === 'closed' ? closeOpportunity : publishOpportunity;
  await change(ctx, await lockVacancy(ctx, id));
}

export function createVacancy(
  outer: UserContext,
  { status, ...fields }: CheckedInput<typeof contract.createVacancy>,
) {
  return transaction(outer, async (ctx) => {
    const { id } = await createOpportunity(ctx, 'job_vacancy', fields);
    return status === 'draft' ? getVacancy(ctx, { id }) : setVacancyStatus(ctx, { id, status });
  });
}

export function updateVacancy(
  outer: Context,
  { id, ...fields }: CheckedInput<typeof contract.updateVacancy>,
) {
  return transaction(outer, async (ctx) => {
    await updateOpportunity(ctx, await lockVacancy(ctx, id), fields);
    return getVacancy(ctx, { id });
  });
}

export function setVacancyStatus(
  outer: Context,
  { id, status }: { id: number | string; status: 'published' | 'closed' },
) {
  return transaction(outer, async (ctx) => {
    await changeStatus(ctx, id, status);
    return getVacancy(ctx, { id });
  });
}

export const deleteVacancy = (outer: Context, { id }: { id: number | string }) =>
  transaction(outer, async (ctx) => deleteDraft(ctx, await lockVacancy(ctx, id)));
