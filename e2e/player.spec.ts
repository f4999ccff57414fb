import { createCard } from '#contract/authoring.ts';
import { listCards } from '#contract/learning.ts';
import { api, button, expect, heading, link, test } from './support/test.ts';

/** A sample card of each type, and what only its own player shows. */
const steps = [
  ['article', 'Spot a phishing message', (page) => heading(page, 'In practice')],
  ['link', 'Kubernetes basics', (page) => link(page, 'Open the link')],
  ['file', 'Site visit checklist', (page) => page.getByText('Find the main switch')],
  ['video', 'How a heat pump works', (page) => page.locator('video')],
  ['audio', 'The first minute of an angry call', (page) => page.locator('audio')],
  ['poll', 'When should we keep time free for learning?', (page) => button(page, 'Vote')],
  ['quiz', 'Home energy in numbers', (page) => button(page, 'Start the quiz')],
  ['project', 'Redraw a chart that misleads', (page) => page.getByRole('textbox').first()],
  ['scorm', 'Using ladders safely', (page) => button(page, 'Start')],
  ['vilt', 'Emergency first aid at work', (page) => button(page, 'Book a seat')],
  ['external_course', 'Fundamentals of Photovoltaics', (page) => link(page, 'Launch the course')],
];

test('the player plays every type of card beside its outline', async ({ as }) => {
  const page = await as('recruiter');
  const items = [];
  for (const [cardType, q] of steps)
    items.push({ cardId: (await api(page, listCards, { cardType, q })).items[0].id });
  const { slug } = await api(page, createCard, {
    cardType: 'pathways',
    title: 'A bit of everything',
    status: 'published',
    outline: { sections: [{ items }] },
  });

  await page.goto(`/one-player/${slug}`);
  const outline = page.getByRole('navigation', { name: 'Outline' });
  for (const [, title, ownPart] of steps) {
    await outline.getByRole('link', { name: title }).click();
    await expect(heading(page, title)).toBeVisible();
    await expect(ownPart(page)).toBeVisible();
  }
});
