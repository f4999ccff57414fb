/** First segments of our own addresses, present and promised. `/{handle}` never claims one, and nobody can take one as a handle. */
export const reservedSegments = new Set(
  `access-denied access_denied admin analytics api approvals apps assets assignments branding calendar career certificates changed
  channel channels checkin configure confirm content courses create_account curate curriculum-player developers discover feed
  forgot_password groups healthz home i insights invalid invitation join journey journeys leaderboard learning library live
  log_in log_out manage-block-users manager-dashboard me mfe-loader-testing mkp-redirect mobile-insights my-assignments
  notifications okta-verify onboard onboarding one-player org-groups pathways pre_register profile register reports saml scim
  sent set-password settings sign_out skills-assessment skills-directory skills-graph smartsearch sourcing sso
  subscription-plans team teams topic unsubscribe-emails update-skills user verify video_streams visit welcome`.split(
    /\s+/,
  ),
);

export const handlePattern = /^[a-z\d][a-z\d._-]{1,28}[a-z\d]$/;

/** The handle that a first segment names, with or without its `@`. */
export function handleIn(segment: string): string | undefined {
  const handle = segment.replace(/^@/, '').toLowerCase();
  return handlePattern.test(handle) && !reservedSegments.has(handle) ? handle : undefined;
}

/** The id in a first segment such as `~42`, by which everyone has a profile. No handle can look like it. */
export const idIn = (segment: string) =>
  /^~[1-9]\d{0,14}$/.test(segment) ? Number(segment.slice(1)) : undefined;
