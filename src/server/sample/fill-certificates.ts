import * as contract from '#contract/authoring.ts';
import { remindOfExpiry, revokeCertificate } from '#modules/certificates/api.ts';
import { createCard } from '#modules/content/api.ts';
import { completeCard } from '#modules/learning/api.ts';
import { loadActor, updatePerson } from '#modules/people/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { article } from './cards/card.ts';
import { daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

const briefing = {
  ...article(
    'Site visit safety briefing',
    '',
    'A customer’s home is a building site while we work in it. Everyone who goes on a visit, even only to watch, takes this briefing each quarter.',
    [
      'Find the lead installer first, and stay where they can see you.',
      'Treat every cable as live, and every solar panel in daylight as well.',
      'Anyone may stop the work. You never need to be sure before you speak.',
    ],
    'Save the incident line in your phone before your next visit.',
  ),
  certificate: {
    validMonths: 3,
    signatoryName: 'Grace Mensah',
    signatoryTitle: 'Head of Health and Safety',
  },
};

const conduct = {
  ...article(
    'Our code of conduct',
    '',
    'People let us into their homes and trust us with their bills. The code says how we keep that trust, with customers and with each other.',
    [
      'Promise only the savings that the survey supports.',
      'Declare an interest before the decision, not after it.',
      'Raise a concern with any manager. Nobody is worse off for doing so in good faith.',
    ],
    'Think of a recent decision, and ask whether you would be glad to explain it to the customer.',
  ),
  durationMinutes: 30,
  certificate: {
    validMonths: 24,
    signatoryName: 'Rosa Jansen',
    signatoryTitle: 'Company Secretary',
  },
};

const ownScripts = [
  { firstName: 'ليلى', lastName: 'الحداد' },
  { firstName: '王美玲', lastName: '' },
];

/** Certificates that are valid, near their expiry, expired and revoked, some with names in other scripts. */
export async function fillCertificates(ctx: Context, { people }: Sample): Promise<SampleEvent[]> {
  const personaId = lookUp(people.map(({ id, persona }) => ({ id, name: persona })));
  const adminId = personaId('admin');
  const admin = asPerson({ ...ctx, actor: await loadActor(ctx, adminId) }, adminId);
  const publish = (card: object) =>
    createCard(
      daysAgo(admin, 99),
      contract.createCard.input.parse({ ...card, language: 'en', status: 'published' }),
    );
  const [briefingId, conductId] = [await publish(briefing), await publish(conduct)];

  const installers = people
    .filter(
      ({ department, status }) => department.startsWith('Installations') && status === 'active',
    )
    .slice(-14);
  for (const [index, { id }] of installers.entries()) {
    const name = ownScripts[index - 1];
    if (name) await updatePerson(daysAgo(admin, 99), id, name);
  }

  const completes = (id: number, cardId: number, days: number): SampleEvent => ({
    daysAgo: days,
    happen: () => completeCard(daysAgo({ ...ctx, actor: { id, permissions: [] } }, days), cardId),
  });
  async function revokeLatest() {
    const { code } = await ctx.db
      .selectFrom('certificates')
      .select('code')
      .where('cardId', '=', briefingId)
      .orderBy('id', 'desc')
      .executeTakeFirstOrThrow();
    const reason =
      'Worked on a circuit that was not isolated. Take the briefing again before your next visit.';
    await revokeCertificate(daysAgo(admin, 9), { code, reason });
  }

  return [
    completes(personaId('learner'), briefingId, 75),
    completes(personaId('learner'), conductId, 48),
    completes(personaId('manager'), briefingId, 96),
    completes(personaId('admin'), conductId, 60),
    ...installers.map(({ id }, index) => completes(id, briefingId, 20 + index * 6)),
    ...installers.slice(0, 4).map(({ id }, index) => completes(id, conductId, 30 + index * 9)),
    { daysAgo: 9, happen: revokeLatest },
    { daysAgo: 6, happen: () => remindOfExpiry.run(daysAgo(ctx, 6), undefined) },
  ];
}
