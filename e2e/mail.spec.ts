import { assignCard } from '#contract/assignments.ts';
import { createCard } from '#contract/authoring.ts';
import { getMe, signIn } from '#contract/identity.ts';
import { hasMailpit, startMailpit } from '#testing/mailpit.ts';
import { personaEmail, samplePassword } from '../src/server/sample/accounts.ts';
import { api, button, expect, expectAccessible, heading, test } from './support/test.ts';

test.skip(!hasMailpit, 'Mailpit is not on the PATH.');

let mailpit;
test.beforeAll(async () => {
  mailpit = await startMailpit();
});
test.afterAll(() => mailpit?.stop());

test('the links in a mail lead to its subject, and unsubscribe without signing in', async ({
  newServer,
  newVisitor,
}) => {
  const server = await newServer('sample', { SMTP_URL: mailpit.url });
  const [manager, learner, reader] = [
    await newVisitor(server),
    await newVisitor(server),
    await newVisitor(server),
  ];
  await api(manager, signIn, { email: personaEmail('manager'), password: samplePassword });
  await api(learner, signIn, { email: personaEmail('learner'), password: samplePassword });
  const card = await api(manager, createCard, {
    cardType: 'article',
    title: 'Knots',
    body: 'Tie them.',
    status: 'published',
  });
  await api(manager, assignCard, { cardId: card.id, personIds: [(await api(learner, getMe)).id] });

  // None of the sample's own past is ever mailed.
  await expect
    .poll(async () => (await mailpit.received()).map(({ Subject }) => Subject))
    .toEqual(['Daniel Reyes assigned you “Knots”']);
  const [{ Text }] = await mailpit.received();
  const linkAfter = (label) => new RegExp(`${label}: (\\S+)`).exec(Text)[1];

  await reader.goto(linkAfter('Unsubscribe'));
  await expect(reader.getByText('Learning is assigned to me')).toBeVisible();
  await expectAccessible(reader);
  await button(reader, 'Stop e-mails like this').click();
  await expect(reader.getByText('You will get no more e-mails like this.')).toBeVisible();
  await learner.goto(linkAfter('Choose which e-mails you get'));
  await expect(learner.getByLabel('E-mail: Learning is assigned to me')).toHaveValue('off');

  await reader.goto(linkAfter('Take a look'));
  await reader.getByRole('button', { name: 'Learner:' }).click();
  await expect(heading(reader, 'Knots')).toBeVisible();
});
