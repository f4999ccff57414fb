import { sql } from 'kysely';
import type { GroupAccess, GroupAction, GroupPosting, GroupRole } from '#contract/groups.ts';
import { can, type Context } from '#platform/context.ts';

/** A group, and the actor's place in it. */
interface Standing {
  access: GroupAccess;
  posting: GroupPosting;
  hasRule: boolean;
  role: GroupRole | null;
  isPending: boolean;
  isInvited: boolean;
}

/** Which groups the actor may know of, given their membership as `own`. A private group is listed so that people can ask to join. */
export const isVisibleGroup = (ctx: Context) =>
  sql<boolean>`(groups.deleted_at is null and (${can(ctx, 'MANAGE_GROUPS')} or groups.access <> 'mandatory' or own.id is not null))`;

/** As the `share` action, for lists. */
export const maySharePolicy = (ctx: Context) =>
  sql<boolean>`(${can(ctx, 'MANAGE_GROUPS')} or own.role <> 'member' or (own.id is not null and groups.posting = 'members'))`;

export function actionsFor(
  ctx: Context,
  { access, posting, hasRule, role, isPending, isInvited }: Standing,
): GroupAction[] {
  const isAdministrator = can(ctx, 'MANAGE_GROUPS');
  const isMember = role !== null;
  const isOwner = isAdministrator || role === 'owner';
  const isLeader = isOwner || role === 'sub_admin';
  const isMandatory = access === 'mandatory';
  const mayWalkIn = access === 'open' || isInvited || isAdministrator;

  const rules: [GroupAction, boolean][] = [
    ['read', isMember || isAdministrator || access === 'open'],
    ['join', !isMember && !isMandatory && mayWalkIn],
    ['request', !isMember && !isMandatory && !mayWalkIn && !isPending],
    ['withdraw', isPending],
    ['leave', isMember && !isMandatory],
    ['post', isLeader || (isMember && posting !== 'leaders')],
    ['share', isLeader || (isMember && posting === 'members')],
    ['announce', isLeader && isMandatory],
    ['moderate', isLeader],
    ['invite', isMandatory ? isAdministrator : isLeader],
    ['edit', isOwner],
    ['delete', isMandatory || hasRule ? isAdministrator : isOwner],
    ['administer', isAdministrator],
  ];
  return rules.filter(([, isAllowed]) => isAllowed).map(([action]) => action);
}

/** Owners can remove anyone, and sub-admins only plain members. Only administrators decide who is in a mandatory group. */
export const mayRemove = (actions: GroupAction[], member: { role: GroupRole }) =>
  actions.includes('invite') && (member.role === 'member' || actions.includes('edit'));
