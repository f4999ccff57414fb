import { useQuery } from '@tanstack/react-query';
import { decideRelease, listReleases } from '#contract/applications.ts';
import { countApprovals } from '#contract/approvals.ts';
import { decideCredential, listCredentialReviews } from '#contract/passports.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';

/** How much of every kind waits for one's decision, and whether one has any use for the inbox. */
export function useWaiting() {
  const canUse = useCanUse();
  const {
    requests = 0,
    projects = [],
    isApprover = false,
  } = useQuery({ ...queryOf(countApprovals, {}), enabled: canUse(countApprovals) }).data ?? {};
  const { total: credentials = 0 } =
    useQuery({ ...queryOf(listCredentialReviews, {}), enabled: canUse(decideCredential) }).data ??
    {};
  const { total: releases = 0, hasAny = false } =
    useQuery({
      ...queryOf(listReleases, { status: 'pendingapproval' }),
      enabled: canUse(decideRelease),
    }).data ?? {};
  const count = projects.reduce(
    (sum, { waiting }) => sum + waiting,
    requests + credentials + releases,
  );
  return { count, isApprover: isApprover || hasAny };
}
