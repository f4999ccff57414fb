import { sql } from 'kysely';
import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/projects.ts';
import { notify } from '#modules/notifications/api.ts';
import {
  closeOpportunity,
  createOpportunity,
  deleteDraft,
  findOpportunity,
  holdOpportunity,
  lockOpportunity,
  publishOpportunity,
  updateOpportunity,
} from '#modules/opportunities/api.ts';
import { readSetting } from '#modules/org/api.ts';
import { actorName } from '#modules/people/api.ts';
import { can, transaction, type UserContext } from '#platform/context.ts';
import { idsFrom } from '#platform/db/sql.ts';
import type { NotificationKind } from '#platform/module.ts';
import { paths } from '#rules/paths.ts';
import { isApplicationAlwaysRequired } from './settings.ts';

export const projectOwnerAdded: NotificationKind<{ name: string; title: string }> = {
  key: 'projectOwnerAdded',
  feature: 'projects',
  mail: 'immediate',
};

const requiresApplication = async (ctx: UserContext, fields: { requireApplication: boolean }) =>
  fields.requireApplication || readSetting(ctx, isApplicationAlwaysRequired);

export function createProject(
  outer: UserContext,
  { status, duplicateOf, ...fields }: CheckedInput<typeof contract.createProject>,
) {
  return transaction(outer, async (ctx) => {
    if (duplicateOf) await findOpportunity(ctx, duplicateOf, 'manage', 'project');
    // Only a marketplace admin posts in the name of others alone.
    const postsForOthers = can(ctx, 'MANAGE_TM_PROJECTS') && fields.owners.length > 0;
    const owners = postsForOthers ? fields.owners : [...new Set([ctx.actor.id, ...fields.owners])];
    const requireApplication = await requiresApplication(ctx, fields);
    const { id } = await createOpportunity(
      ctx,
      'project',
      { ...fields, owners, requireApplication },
      duplicateOf,
    );
    return afterSaving(ctx, id, { status, owners, formerOwners: [] });
  });
}

export function updateProject(
  outer: UserContext,
  { id, status, ...fields }: CheckedInput<typeof contract.updateProject>,
) {
  return transaction(outer, async (ctx) => {
    const before = await lockOpportunity(ctx, id, 'manage', 'project');
    const formerOwners = await idsFrom(
      ctx.db,
      sql`select person_id from opportunity_owners where opportunity_id = ${before.id}`,
    );
    const requireApplication = await requiresApplication(ctx, fields);
    await updateOpportunity(ctx, before, { ...fields, requireApplication });
    return afterSaving(ctx, before.id, { status, owners: fields.owners, formerOwners });
  });
}

interface Saved {
  status: 'draft' | 'published' | undefined;
  owners: number[];
  formerOwners: number[];
}

async function afterSaving(ctx: UserContext, id: number, { status, owners, formerOwners }: Saved) {
  const project = await holdOpportunity(ctx, id);
  if (status === 'published') await publishOpportunity(ctx, project);

  const added = owners.filter((one) => one !== ctx.actor.id && !formerOwners.includes(one));
  if (added.length > 0)
    await notify(ctx, projectOwnerAdded, {
      key: `${id} ${project.version}`,
      to: added,
      params: { name: await actorName(ctx), title: project.title },
      path: paths.applicants(project),
    });
  const mayManage = owners.includes(ctx.actor.id) || can(ctx, 'MANAGE_TM_PROJECTS');
  return { ...project, status: status ?? project.status, mayManage };
}

export function setProjectStatus(
  outer: UserContext,
  { id, status }: CheckedInput<typeof contract.setProjectStatus>,
): Promise<void> {
  const change = status === 'closed' ? closeOpportunity : publishOpportunity;
  return transaction(outer, async (ctx) =>
    change(ctx, await lockOpportunity(ctx, id, 'manage', 'project')),
  );
}

export const deleteProject = (
  outer: UserContext,
  { id }: CheckedInput<typeof contract.deleteProject>,
): Promise<void> =>
  transaction(outer, async (ctx) =>
    deleteDraft(ctx, await lockOpportunity(ctx, id, 'manage', 'project')),
  );
