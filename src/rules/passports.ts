export const credentialKinds = ['certification', 'licence', 'badge'] as const;
export type CredentialKind = (typeof credentialKinds)[number];

/** One that has neither a file nor a link is `unproven`, and nobody is asked about it. */
export const credentialStates = ['unproven', 'pending', 'verified', 'declined'] as const;
export type CredentialState = (typeof credentialStates)[number];

/** For one person. */
export const passportLimits = { goals: 30, credentials: 200, experiences: 100 };
