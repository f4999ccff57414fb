import assert from 'node:assert/strict';
import { listMyAssignments } from '#contract/assignments.ts';
import { getFeedNews, listFeed } from '#contract/feed.ts';
import { listGroups } from '#contract/groups.ts';
import { getHome } from '#contract/home-pages.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { listPlans } from '#contract/plans.ts';
import { listActivity } from '#contract/social.ts';
import { measureWait, member } from './drive.ts';
import type { Stage } from './stage.ts';

/** Asks what the browser asks for the built-in home page, in the same two rounds. */
export const openHome = ({ call, size }: Stage) =>
  measureWait('Load all the data of the home page', { target: 0.1 }, async (number) => {
    const id = member(size, number);
    const news = call(id, getFeedNews, {});
    assert.equal((await call(id, getHome, {})).widgets.length, 9);
    const shelves = (['recommended', 'featured', 'following'] as const).map((name) =>
      call(id, listFeed, { name, pageSize: 3 }),
    );
    const [filled] = await Promise.all([
      Promise.all([
        ...shelves,
        call(id, listJobRoles, { sort: 'match', pageSize: 4 }),
        call(id, listGroups, { role: 'member', pageSize: 6 }),
        call(id, listActivity, { pageSize: 5 }),
      ]),
      call(id, listFeed, { name: 'in-progress', pageSize: 3 }),
      call(id, listMyAssignments, { pageSize: 4 }),
      call(id, listPlans, {}),
      news,
    ]);
    assert.ok(filled.every(({ items }) => items.length > 0));
  });
