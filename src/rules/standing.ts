/** Narrow ways to stand in for someone: seeing a report's learning, or running a manager's dashboard. */
export const proxyTypes = ['user_dashboard', 'manager_dashboard'] as const;

export const actingTypes = ['impersonation', ...proxyTypes] as const;
export type ActingType = (typeof actingTypes)[number];

/** How a caller comes to have a person's permissions. `unverified` has still to pass the second step of signing in. */
export type Standing = 'own' | 'token' | 'unverified' | ActingType;

/** Which standings an endpoint or a page takes. Without a word on it, it takes `usual`, so a proxy reaches only what names it. */
export const openTo = {
  usual: ['own', 'token', 'impersonation'],
  /** Passwords, devices and tokens: whatever would let a borrower keep the account. */
  inPerson: ['own'],
  /** Completing, signing and paying, which nobody may do for someone else. */
  inOwnName: ['own', 'token'],
  learnerProxy: ['own', 'token', 'impersonation', 'user_dashboard'],
  managerProxy: ['own', 'token', 'impersonation', 'manager_dashboard'],
  anyProxy: ['own', 'token', ...actingTypes],
  secondStep: ['own', 'unverified'],
  anySession: ['own', 'unverified', ...actingTypes],
} as const satisfies Record<string, readonly Standing[]>;

export const isProxy = (standing: Standing | undefined) =>
  proxyTypes.some((type) => type === standing);

/** `read` allows GET on `/api`, `write` allows the other methods, and `scim` allows `/scim`. */
export const tokenScopes = ['read', 'write', 'scim'] as const;
export type TokenScope = (typeof tokenScopes)[number];
