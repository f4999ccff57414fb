import * as authoring from '#contract/authoring.ts';
import { createCard } from '#modules/content/api.ts';
import { createHomePage, setFeatured } from '#modules/feed/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { found } from '#platform/problem.ts';
import type { WidgetType } from '#rules/feed.ts';
import { daysAgo, type Sample, type SampleEvent } from './sample.ts';

const latest = {
  title: 'Five checks before you share a chart',
  durationMinutes: 5,
  body: `<p>A chart travels further than its author, so it has to explain itself. Before you send one, check that:</p>
<ol><li>the title says what you found, and not only what you plotted;</li><li>bars start at zero;</li>
<li>every axis names its unit and its period;</li><li>it can be read without colour;</li>
<li>the source and the date of the data are on the picture itself.</li></ol>`,
};

const featured = {
  'Home energy for everyone': 20,
  'First steps as a manager': 12,
  'Four weeks to know Fernhill': 5,
  [latest.title]: 2,
};

const widget = (type: WidgetType, more = {}) =>
  ({ type, area: 'main', title: '', text: '', ...more }) as const;

/** A new card, featured ones, and a home page for new managers. Everyone else has the built-in one. */
export function fillFeed(ctx: Context, { people, skillId }: Sample): SampleEvent[] {
  const as = (who: string) =>
    asPerson(ctx, found(people.find(({ persona }) => persona === who)).id);
  const admin = as('admin');

  const publish = () =>
    createCard(
      daysAgo(as('manager'), 3),
      authoring.createCard.input.parse({
        ...latest,
        cardType: 'article',
        language: 'en',
        status: 'published',
        skills: [{ id: skillId('Data visualisation'), level: 1 }],
      }),
    );

  async function design() {
    const group = ctx.db.selectFrom('groups').select('id').where('name', '=', 'New managers');
    await createHomePage(daysAgo(admin, 15), {
      name: 'New managers',
      groupIds: [(await group.executeTakeFirstOrThrow()).id],
      isPublished: true,
      container: 'final',
      widgets: [
        widget('announcement', {
          title: 'Managers’ hour is on Thursdays at ten',
          text: 'Bring one conversation that you have been putting off, and leave with a way to begin it.',
        }),
        ...(['assignments', 'team-learning', 'recommended'] as const).map((type) => widget(type)),
        ...(['groups', 'activity'] as const).map((type) => widget(type, { area: 'side' })),
      ],
    });
  }

  const featuring = Object.entries(featured).map(([title, days]) => ({
    daysAgo: days,
    async happen() {
      const card = ctx.db.selectFrom('cards').select('id').where('title', '=', title);
      const { id: cardId } = await card.executeTakeFirstOrThrow();
      await setFeatured(daysAgo(admin, days), { cardId, isFeatured: true });
    },
  }));
  return [...featuring, { daysAgo: 15, happen: design }, { daysAgo: 3, happen: publish }];
}
