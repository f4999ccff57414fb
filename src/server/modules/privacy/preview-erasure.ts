import { sql, type RawBuilder } from 'kysely';
import type { ErasurePlan, erasureObstacles } from '#contract/privacy.ts';
import { holdsAll, loadPermissions } from '#modules/people/api.ts';
import type { Context } from '#platform/context.ts';
import type { Subject } from '#platform/personal-data.ts';
import { privacyTopics, type PrivacyTopic } from '#rules/privacy.ts';
import { mentioning } from './mentions.ts';
import { findPerson } from './read-people.ts';
import { retentionOf } from './retention.ts';
import { allMentions, allRules, linksOf, rowsOf } from './rules.ts';
import { findSubject } from './subject.ts';

/** Whoever may erase an administrator holds all that they do and is someone else, so one always remains. */
export async function findObstacle(
  ctx: Context,
  person: Awaited<ReturnType<typeof findPerson>>,
): Promise<(typeof erasureObstacles)[number] | null> {
  if (person.erasedAt) return 'personErased';
  if (person.hold) return 'underLegalHold';
  if (person.id === ctx.actor.id) return 'cannotEraseYourself';
  return holdsAll(ctx.actor, await loadPermissions(ctx, person.id)) ? null : 'roleBeyondYourOwn';
}

export async function previewErasure(ctx: Context, { id }: { id: number }) {
  const person = await findPerson(ctx, id);
  const subject = await findSubject(ctx, id);
  return {
    person,
    obstacle: await findObstacle(ctx, person),
    hasNamesake: subject.hasNamesake,
    topics: await countByTopic(ctx, subject),
  };
}

type Line = ErasurePlan['topics'][number];
type Outcome = 'removed' | 'anonymous' | 'reworded' | 'retained' | 'named';

async function countByTopic(ctx: Context, subject: Subject): Promise<Line[]> {
  const lines = new Map<PrivacyTopic, Line>();
  async function add(
    topic: PrivacyTopic,
    outcome: Outcome,
    table: string,
    rows: RawBuilder<unknown>,
    until = sql<Date | null>`null::timestamptz`,
  ) {
    const counted = sql<{
      count: number;
      until: Date | null;
    }>`select count(*), max(${until}) as until from ${sql.table(table)} where ${rows}`;
    const [result] = (await counted.execute(ctx.db)).rows;
    if (!result?.count) return;
    const line = lines.get(topic) ?? {
      topic,
      removed: 0,
      anonymous: 0,
      reworded: 0,
      retained: 0,
      retainedUntil: null,
      named: 0,
    };
    line[outcome] += result.count;
    line.retainedUntil = result.until ?? line.retainedUntil;
    lines.set(topic, line);
  }

  const rules = allRules(ctx);
  for (const rule of rules) {
    const rows = rowsOf(ctx, rule, subject);
    const { isKept, until } = await retentionOf(ctx, rule);
    const stays = rule.erase === 'keep' || typeof rule.erase === 'object';
    await add(
      rule.topic,
      stays ? 'anonymous' : 'removed',
      rule.table,
      sql`${rows} and not (${isKept})`,
    );
    if (rule.retention)
      await add(rule.topic, 'retained', rule.table, sql`${rows} and ${isKept}`, until);
    if (rule.files)
      await add('files', 'removed', 'fileLinks', linksOf(rule.table, rule.files, rows));
  }

  for (const mention of allMentions(ctx)) {
    const deleted = rules
      .filter(
        ({ table, erase, retention }) =>
          table === mention.table && erase === 'delete' && !retention,
      )
      .map((rule) => sql` and ${rowsOf(ctx, rule, subject)} is not true`);
    const outcome = mention.erase
      ? ({ keep: 'named', delete: 'removed' } as const)[mention.erase]
      : 'reworded';
    await add(
      mention.topic,
      outcome,
      mention.table,
      sql.join([mentioning(mention, subject), ...deleted], sql``),
    );
  }
  return privacyTopics.flatMap((topic) => lines.get(topic) ?? []);
}
