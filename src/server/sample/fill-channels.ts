import type { Persona } from '#contract/installation.ts';
import {
  addChannelRule,
  addGroupChannel,
  createChannel,
  decideChannelEntries,
  saveChannelLayout,
  saveChannelWidgets,
  setChannelMembers,
  submitToChannel,
} from '#modules/channels/api.ts';
import { loadActor } from '#modules/people/api.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { defaultImageUrl } from '#rules/media.ts';
import { sampleChannels, type SampleChannel } from './channels.ts';
import { seededRandom } from './random.ts';
import { daysAgo, lookUp, type Sample, type SampleEvent } from './sample.ts';

const foundedDaysAgo = 45;

/** Older posts are not announced, so that the personas' inboxes are not all about channels. */
const announcedDays = 3;

export async function fillChannels(now: Context, sample: Sample): Promise<SampleEvent[]> {
  const { people, skillId } = sample;
  const random = seededRandom(38);
  const idOf = lookUp(people.map(({ id, persona }) => ({ id, name: persona })));
  const cardId = lookUp(await now.db.selectFrom('cards').select(['id', 'title as name']).execute());
  const groupId = lookUp(await now.db.selectFrom('groups').select(['id', 'name']).execute());

  async function as(persona: Persona, days: number, isSilent = true): Promise<UserContext> {
    const id = idOf(persona);
    return daysAgo({ ...now, isSilent, actor: { ...(await loadActor(now, id)), id } }, days);
  }

  async function found(channel: SampleChannel): Promise<number> {
    const { name, description, isPrivate = false, cover, contributors = [] } = channel;
    const curator = await as(channel.curator, foundedDaysAgo);
    const picture = {
      source: 'library',
      fileId: null,
      alt: '',
      blurHash: null,
      credit: null,
    } as const;
    const id = await createChannel(curator, {
      name,
      description,
      isPrivate,
      takesSuggestions: true,
      cover: cover ? { ...picture, url: defaultImageUrl(cover) } : null,
    });

    const others = people.filter(({ persona }) => !persona && random.below(100) < channel.reach);
    const personIds = [...channel.followers.map(idOf), ...others.map((person) => person.id)];
    await setChannelMembers(curator, { id, personIds, role: 'follower' });
    await setChannelMembers(curator, {
      id,
      personIds: contributors.map(idOf),
      role: 'contributor',
    });
    for (const group of channel.groups ?? [])
      await addGroupChannel(await as('admin', foundedDaysAgo), { id, groupId: groupId(group) });

    const rule = { id, kind: 'skill', postsDirectly: true, includesEarlier: true } as const;
    for (const skill of channel.skills)
      await addChannelRule(curator, { ...rule, skillId: skillId(skill) });
    return id;
  }

  async function arrange(id: number, { curator: persona, tabs, widgets, provider }: SampleChannel) {
    const curator = await as(persona, 0.5);
    const usual = { title: '', source: 'picked', cardType: null, view: 'tile' } as const;
    if (provider)
      await addChannelRule(curator, {
        id,
        provider,
        kind: 'provider',
        postsDirectly: false,
        includesEarlier: true,
      });
    if (tabs)
      await saveChannelLayout(curator, {
        id,
        version: 1,
        tabs: tabs.map(({ name, sections }) => ({
          name,
          sections: sections.map(({ picks = [], ...section }) => ({
            ...usual,
            ...section,
            cardIds: picks.map(cardId),
          })),
        })),
      });
    if (widgets) await saveChannelWidgets(curator, { id, version: tabs ? 2 : 1, widgets });
  }

  const events: SampleEvent[] = [];
  for (const channel of sampleChannels) {
    const id = await found(channel);
    for (const [by, days, title, note = '', answer] of [
      ...channel.posts,
      ...(channel.suggestions ?? []),
    ]) {
      async function happen() {
        const submitter = await as(by, days, days > announcedDays);
        const entry = await submitToChannel(submitter, { id, cardId: cardId(title), note });
        if (answer === undefined) return;
        await decideChannelEntries(await as(channel.curator, days - 0.1, answer === true), {
          ids: [entry.id],
          isApproved: answer === true,
          reason: answer === true ? '' : answer,
        });
      }
      events.push({ daysAgo: days, happen });
    }
    events.push({ daysAgo: 0.5, happen: () => arrange(id, channel) });
  }
  return events;
}
