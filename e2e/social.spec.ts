import { getCardViews } from '#contract/impressions.ts';
import { listCards } from '#contract/learning.ts';
import {
  api,
  button,
  expect,
  expectAccessible,
  heading,
  link,
  pick,
  test,
} from './support/test.ts';

const title = 'Gifts, favours and bribes';

/** The comments move down when the article above them arrives. */
const hasLoaded = (page) => expect(heading(page, 'Try it')).toBeVisible();

test('colleagues discuss a card, a curator removes a reply, and an administrator blocks its writer', async ({
  as,
}) => {
  const [maya, daniel, curator, admin] = [
    await as('learner'),
    await as('manager'),
    await as('leader'),
    await as('admin'),
  ];
  const [card] = (await api(maya, listCards, { q: title })).items;
  const address = `/insights/${card.slug}`;

  await test.step('Maya reacts, and mentions Daniel', async () => {
    await maya.goto(address);
    await hasLoaded(maya);
    await button(maya, 'Add a comment').click();
    await maya.getByLabel('Your comment').pressSequentially('Worth a look, @daniel re');
    await expect(maya.getByRole('option', { name: /^Daniel Reyes/ })).toBeVisible();
    await expectAccessible(maya);
    await maya.keyboard.press('Enter');
    await maya.keyboard.type('<b>today</b>');
    await button(maya, 'Post comment').click();
    await expect(heading(maya, 'Comments (1)')).toBeVisible();
    await expect(maya.getByText('Worth a look, @Daniel Reyes <b>today</b>')).toBeVisible();

    for (const name of ['Like', '2 stars', 'Bookmark']) {
      const saved = maya.waitForResponse((response) => response.request().method() === 'PUT');
      const before = await button(maya, name).getAttribute('aria-pressed');
      await button(maya, name).click();
      await saved;
      await expect(button(maya, name)).not.toHaveAttribute('aria-pressed', before);
    }
    await maya.goto('/learning/bookmarks');
    await expect(link(maya, title)).toBeVisible();
  });

  await test.step('what she saw is sent when her page is hidden', async () => {
    const today = async () => (await api(curator, getCardViews, card)).days.at(-1);
    const hide = () =>
      maya.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      });
    await expect
      .poll(async () => {
        await hide();
        const { opened, listed } = await today();
        return [opened > 0, listed > 0];
      })
      .toEqual([true, true]);
  });

  await test.step('Daniel replies from his notification, and Maya reports that', async () => {
    await daniel.goto('/notifications');
    await daniel.getByRole('link', { name: /Maya Okafor mentioned you/ }).click();
    await hasLoaded(daniel);
    await expect(button(daniel, 'Reply to Maya Okafor')).toBeInViewport();
    await button(daniel, 'Reply to Maya Okafor').click();
    await daniel.getByLabel('Your reply').fill('Buy my bicycle');
    await button(daniel, 'Post reply').click();
    await expect(heading(daniel, 'Comments (2)')).toBeVisible();

    await maya.goto(address);
    await hasLoaded(maya);
    await button(maya, 'Options for the comment by Daniel Reyes').click();
    await maya.getByRole('menuitem', { name: 'Report' }).click();
    await maya.getByRole('radio', { name: 'Spam or off topic' }).check();
    await button(maya, 'Send report').click();
    await expect(maya.getByText('The curators have your report.')).toBeVisible();
  });

  await test.step('the curator removes it', async () => {
    await curator.goto('/content/moderation');
    const reported = curator.getByRole('article').filter({ hasText: 'Buy my bicycle' });
    await button(reported, 'Remove').click();
    await button(curator.getByRole('dialog'), 'Remove').click();
    await expect(reported).toHaveCount(0);
  });

  await test.step('the administrator blocks Daniel', async () => {
    await admin.goto('/manage-block-users');
    await button(admin, 'Block someone').click();
    await pick(admin.getByRole('dialog'), 'Person', 'Daniel Reyes');
    await button(admin, 'Block').click();
    await expect(button(admin, 'Unblock Daniel Reyes')).toBeVisible();

    await daniel.reload();
    await expect(daniel.getByText('An administrator has blocked you')).toBeVisible();
    await expect(heading(daniel, 'Comments (1)')).toBeVisible();
    await expect(button(daniel, 'Reply to Maya Okafor')).toHaveCount(0);
  });
});
