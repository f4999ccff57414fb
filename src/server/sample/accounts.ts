import type { Persona } from '#contract/installation.ts';

export const samplePassword = 'trellis-demo-password';

export const personaNames: Record<Persona, string> = {
  learner: 'Maya Okafor',
  manager: 'Daniel Reyes',
  leader: 'Ingrid Solberg',
  recruiter: 'Priya Raman',
  admin: 'Tomasz Nowak',
};

export const personaEmail = (persona: Persona) => `${persona}@demo.test`;

export const sampleAccounts = (['learner', 'manager', 'leader', 'recruiter', 'admin'] as const).map(
  (persona) => ({
    persona,
    name: personaNames[persona],
    email: personaEmail(persona),
    password: samplePassword,
  }),
);
