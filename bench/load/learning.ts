import assert from 'node:assert/strict';
import { listMyAssignments } from '#contract/assignments.ts';
import { getCard } from '#contract/content.ts';
import { listCards } from '#contract/learning.ts';
import { getPlan } from '#contract/outlines.ts';
import { courseEvery, itemsInOutline } from '../company/library.ts';
import { withSql } from '../organisation.ts';
import { measureRate, member, read } from './drive.ts';
import type { Stage } from './stage.ts';

const pageSize = 12;

/** Runs a query whose rows have an `id`, which is a person's, and returns them by it. */
async function byPerson<Row>({ settings }: Stage, query: string) {
  const rows = await withSql(settings, (sql) => sql<Row & { id: number }>(query));
  return new Map(rows.map((row) => [row.id, row]));
}

/** My learning has a tab for each list. This is the longest: a page of all that someone has completed. */
export async function listLearning(stage: Stage) {
  const completed = await byPerson<{ count: number }>(
    stage,
    `select person_id::int as id, count(*)::int from completions where card_id % ${courseEvery} < ${courseEvery - itemsInOutline} group by 1`,
  );
  return measureRate(stage.origin, {
    name: 'My learning: a page of what is completed',
    requests: 3000,
    perSecond: 700,
    p95: 30,
    ask(number) {
      const id = member(stage.size, number);
      return read(id, listCards, { progress: 'completed', sort: 'activity', pageSize }, (page) => {
        assert.equal(page.total, completed.get(id)?.count);
        assert.equal(page.items.length, Math.min(pageSize, page.total));
      });
    },
  });
}

export async function listAssigned(stage: Stage) {
  const owed = await byPerson<{ count: number }>(
    stage,
    `select person_id::int as id, count(*)::int from duties where status = 'open' group by 1`,
  );
  return measureRate(stage.origin, {
    name: 'My learning: what is assigned',
    requests: 3000,
    perSecond: 700,
    p95: 30,
    ask(number) {
      const id = member(stage.size, number);
      return read(id, listMyAssignments, { pageSize }, ({ total }) =>
        assert.equal(total, owed.get(id)?.count ?? 0),
      );
    },
  });
}

/** Each person opens the course that they are taking, which is two requests. */
export async function openCourse(stage: Stage) {
  const taking = await byPerson<{ course: number; percent: number }>(
    stage,
    `select person_id::int as id, card_id::int as course, percent::int from enrolments where card_id % ${courseEvery} = 0`,
  );
  return measureRate(stage.origin, {
    name: 'One course with its outline',
    requests: 2000,
    perSecond: 400,
    ask(number) {
      const id = member(stage.size, number);
      const { course = 0, percent } = taking.get(id) ?? {};
      return [
        read(id, getCard, { id: `card-${course}` }, (card) => assert.equal(card.id, course)),
        read(id, getPlan, { id: course }, ({ root }) =>
          assert.deepEqual([root.required, root.percent], [itemsInOutline, percent]),
        ),
      ];
    },
  });
}
