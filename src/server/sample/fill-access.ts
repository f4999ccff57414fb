import type { Persona } from '#contract/installation.ts';
import { updateSettings } from '#modules/org/api.ts';
import { loadActor, setDelegates } from '#modules/people/api.ts';
import { markOnboarded, updateProfile } from '#modules/profiles/api.ts';
import { invitePeople } from '#modules/registration/api.ts';
import type { Context } from '#platform/context.ts';
import { personaNames } from './accounts.ts';
import { daysAgo, lookUp, type Sample } from './sample.ts';

const bios: Record<Persona, string> = {
  learner: 'I turn meter readings into answers, and am working my way towards data science.',
  manager:
    'I lead the analytics team. Ask me about forecasting, or about the best cycle route to the office.',
  leader: 'Twenty years in energy, and still learning. I curate what we read about leading teams.',
  recruiter: 'I help people find their next role here before they look for it elsewhere.',
  admin: 'I look after our learning platform and the systems around it.',
};

/** The personas are past onboarding, and everyone else meets it at their first sign-in. */
export async function fillAccess(now: Context, { people }: Sample): Promise<void> {
  const idOf = lookUp(people.map(({ id, persona }) => ({ id, name: persona })));
  const as = async (persona: Persona, days: number) =>
    daysAgo(
      { ...now, actor: { ...(await loadActor(now, idOf(persona))), id: idOf(persona) } },
      days,
    );

  for (const { id, persona } of people) {
    if (!persona) continue;
    const ctx = await as(persona, 99);
    const handle = personaNames[persona].toLowerCase().replace(' ', '.');
    await updateProfile(ctx, { handle, bio: bios[persona] });
    await markOnboarded(ctx, id);
  }
  await setDelegates(await as('manager', 20), { personIds: [idOf('recruiter')] });

  await updateSettings(await as('admin', 30), [
    { key: 'isSignUpEnabled', value: true },
    { key: 'isPreRegistrationEnabled', value: true },
    { key: 'fs_prime', value: true },
    { key: 'arePublicCardsAllowed', value: true },
  ]);
  const message = 'Welcome to Fernhill. Your first week’s reading is waiting for you.';
  await invitePeople(await as('admin', 12), { emails: ['apprentice@demo.test'], message });
  await invitePeople(await as('admin', 2), {
    emails: ['graduate@demo.test', 'contractor@demo.test'],
    message,
  });
}
