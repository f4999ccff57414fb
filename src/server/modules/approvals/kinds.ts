import { sql, type RawBuilder, type Selectable } from 'kysely';
import type { Context, UserContext } from '#platform/context.ts';
import type { Tables } from '#platform/db/kysely.ts';
import { found } from '#platform/problem.ts';
import type { RequestKind } from '#rules/approvals.ts';
import type { GrantablePermission } from '#rules/permissions.ts';

type StoredRequest = Omit<Selectable<Tables['approvalRequests']>, 'approverIds'>;

/** Something that people ask for in the one inbox. Its conditions read `approval_requests as request`. */
export interface ApprovalKind {
  key: RequestKind;
  /** Its holders get the requests that have no approver, and can decide any other. */
  overseer: GrantablePermission;
  /** Only they may decide this one. */
  isReserved?: RawBuilder<boolean>;
  /** Nothing is left to decide. It leaves the inbox at once, and is withdrawn within the hour. */
  isMoot?: RawBuilder<boolean>;
  /** `decided` tells the person of an approval, so the usual notice is not sent. */
  announcesApproval?: boolean;
  /** Runs in the decision's transaction, under the person's learning lock, and can refuse it. */
  decided(ctx: UserContext, request: StoredRequest): Promise<unknown>;
}

declare module '#platform/module.ts' {
  interface Module {
    approvalKinds?: ApprovalKind[];
  }
}

export const kindsOf = (ctx: Context) =>
  ctx.services.modules.flatMap(({ approvalKinds = [] }) => approvalKinds);

export const findKind = (ctx: Context, key: RequestKind) =>
  found(kindsOf(ctx).find((kind) => kind.key === key));

/** Whichever condition the request's kind gives, or false. */
export function byKind(ctx: Context, conditionOf: (kind: ApprovalKind) => unknown) {
  const cases = kindsOf(ctx).map(
    (kind) => sql`when ${kind.key} then ${conditionOf(kind) ?? false}`,
  );
  return sql<boolean>`(case request.gate ${sql.join(cases, sql` `)} else false end)`;
}

export const isMoot = (ctx: Context) => byKind(ctx, (kind) => kind.isMoot);

export const isWaiting = (ctx: Context) =>
  sql<boolean>`(request.state = 'pending' and not ${isMoot(ctx)})`;
