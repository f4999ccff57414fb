import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeMatch } from '../match.ts';
import { gapsAlong } from './explain-route.ts';
import { findRoutes } from './find-routes.ts';
import { closeness, isVouchedFor } from './moves.ts';
import { buildRoleGraph, experienceIn, overlap } from './role-graph.ts';
import { estimateSeniority, riseBetween } from './seniority.ts';
import { skillGains } from './skill-gains.ts';

const seeded = { seed: 20_250_303, numRuns: 250 };
const range = (from, count) => Array.from({ length: count }, (_, index) => from + index);

const role = (id, skillIds, more = {}) => ({
  id,
  title: '',
  family: null,
  trackId: null,
  level: null,
  iscoGroup: null,
  skillIds,
  levels: skillIds.map(() => 2),
  areRequired: skillIds.map(() => true),
  ...more,
});
const link = (fromId, toId, kind, people = null) => ({ fromId, toId, kind, people });
const routesIn = (roles, journey = {}) =>
  findRoutes(buildRoleGraph(roles), {
    fromId: 1,
    targetId: 9,
    held: new Map(),
    known: [],
    ...journey,
  });

/** 1 and 9 share nothing. 2 and 3 each share different skills with both. */
const bridged = (two = {}, three = {}) => [
  role(1, range(1, 6), { level: 0 }),
  role(2, [1, 2, 3, 11, 12, 13], { level: 1, ...two }),
  role(3, [4, 5, 6, 14, 15, 16], { level: 1, ...three }),
  role(4, range(30, 6), { level: 1 }),
  role(9, range(11, 6), { level: 2 }),
];

test('roles that bridge the two ends come before the leap', () => {
  expect(routesIn(bridged())).toEqual([[2, 9], [3, 9], [9]]);
});

test('no route passes a role above the target, even on advice, or steps down unasked', () => {
  const known = [link(1, 2, 'recommended'), link(2, 9, 'recommended')];
  expect(routesIn(bridged({ level: 3 }, { level: -1 }), { known })).toEqual([[9]]);
});

test('staying on one’s track is easier', () => {
  const roles = bridged({ trackId: 2 }, { trackId: 1 }).map((one) => ({
    ...one,
    trackId: one.trackId ?? 1,
  }));
  expect(routesIn(roles)[0]).toEqual([3, 9]);
});

test('a leap of two levels goes by the level between in the target’s family, though no skill is shared', () => {
  const roles = [
    role(1, [1], { level: 0 }),
    role(2, [2], { level: 1, family: 'Leadership' }),
    role(3, [3], { level: 1, family: 'Sales' }),
    role(9, [9], { level: 2, family: 'Leadership' }),
  ];
  expect(routesIn(roles)).toContainEqual([2, 9]);
  expect(routesIn(roles).flat()).not.toContain(3);
});

test('two names for one stop make one route', () => {
  expect(routesIn(bridged({}, { skillIds: [1, 2, 3, 11, 12, 14] }))).toEqual([[2, 9], [9]]);
});

test.each([
  ['recommended', null],
  [null, 5],
])('a way that is vouched for (%s, %s) is offered although it shares no skills', (kind, people) => {
  const known = [link(1, 4, kind, people), link(4, 9, kind, people)];
  expect(routesIn(bridged(), { known })).toContainEqual([4, 9]);
});

test('a move that is ruled out is not taken, however many have made it', () => {
  const known = [link(1, 9, 'ruledOut'), link(2, 9, 'ruledOut', 80)];
  expect(routesIn(bridged(), { known })).toEqual([[3, 9]]);
  expect(routesIn(bridged(), { known: [...known, link(1, 3, 'ruledOut')] })).toEqual([]);
});

test('someone with no role sets out from their skills', () => {
  const held = new Map([4, 5, 6].map((id) => [id, 2]));
  expect(routesIn(bridged(), { fromId: null, held })[0]).toEqual([3, 9]);
  expect(routesIn(bridged(), { fromId: null })).toContainEqual([9]);
});

test('a rare skill says more than a common one', () => {
  const others = range(10, 8).map((id) => role(id, [1]));
  const { roles } = buildRoleGraph([role(1, [1, 2]), role(2, [1, 3]), role(3, [2, 3]), ...others]);
  const from = experienceIn(roles.get(1));
  expect(overlap(from, roles.get(3))).toBeGreaterThan(overlap(from, roles.get(2)) * 1.5);
});

test('without levels, ISCO groups and titles put roles in order', () => {
  const ladder = [
    ['kitchen assistant', 9412],
    ['cook', 5120],
    ['shop supervisor', 5222],
    ['shop manager', 1420],
    ['accountant', 2411],
    ['financial manager', 1211],
    ['chief executive officer', 1120],
  ].map(([title, group]) => estimateSeniority(title, group).estimate);
  expect(ladder).toEqual([...new Set(ladder)].toSorted((a, b) => a - b));
});

const maybe = (arbitrary) => fc.option(arbitrary, { freq: 3 });
const roleId = fc.integer({ min: 1, max: 14 });
const skillId = fc.integer({ min: 1, max: 24 });
const level = fc.integer({ min: 1, max: 3 });
const anyLevels = fc
  .array(fc.tuple(skillId, level), { maxLength: 8 })
  .map((pairs) => new Map(pairs));
const anyRole = fc.record({
  first: fc.integer({ min: 1, max: 18 }),
  count: fc.integer({ min: 0, max: 9 }),
  title: fc.constantFrom('', 'data clerk', 'senior data analyst', 'sales manager', 'assistant'),
  family: maybe(fc.constantFrom('A', 'B')),
  trackId: maybe(fc.constantFrom(1, 2)),
  level: maybe(fc.integer({ min: 0, max: 3 })),
  iscoGroup: maybe(fc.constantFrom(1221, 2511, 2411, 3512, 5223)),
});
const anyCase = fc.record({
  graph: fc
    .array(anyRole, { minLength: 14, maxLength: 14 })
    .map((roles) =>
      buildRoleGraph(
        roles.map(({ first, count, ...more }, index) => role(index + 1, range(first, count), more)),
      ),
    ),
  fromId: fc.option(roleId),
  targetId: roleId,
  held: anyLevels,
  known: fc.uniqueArray(
    fc
      .tuple(
        roleId,
        roleId,
        maybe(fc.constantFrom('recommended', 'ruledOut')),
        maybe(fc.integer({ min: 5, max: 300 })),
      )
      .filter(([from, to]) => from !== to)
      .map((fields) => link(...fields)),
    { selector: ({ fromId, toId }) => `${fromId} ${toId}`, maxLength: 50, size: 'max' },
  ),
});

test('in any organisation, routes are few, distinct, allowed, and lead to the target without a circle', async () => {
  let withStops = 0;
  await fc.assert(
    fc.property(anyCase, ({ graph, ...journey }) => {
      const { fromId, targetId, known } = journey;
      const routes = findRoutes(graph, journey);
      const said = (from, to) => known.find((move) => move.fromId === from && move.toId === to);
      const target = graph.roles.get(targetId);
      const nearness = (one) =>
        closeness({ role: one, experience: experienceIn(one) }, target) -
        0.03 * Math.max(0, riseBetween(one, target));

      expect(routes.length).toBeLessThanOrEqual(fromId === targetId ? 0 : 3);
      const isOpen = fromId !== targetId && said(fromId, targetId)?.kind !== 'ruledOut';
      expect(routes.length > 0 || !isOpen).toBe(true);
      withStops += Number(routes.some((route) => route.length > 1));

      for (const route of routes) {
        expect(route.at(-1)).toBe(targetId);
        expect(route.length).toBeLessThanOrEqual(4);
        expect(new Set([fromId, ...route]).size).toBe(route.length + 1);
        for (const [index, id] of route.entries()) {
          const before = route[index - 1] ?? fromId;
          const stop = graph.roles.get(id);
          expect(said(before, id)?.kind).not.toBe('ruledOut');
          expect(riseBetween(stop, target)).toBeGreaterThanOrEqual(0);
          const isExcused = !before || id === targetId || isVouchedFor(said(before, id));
          expect(isExcused || nearness(stop) > nearness(graph.roles.get(before))).toBe(true);
        }
        for (const other of routes.filter((one) => one !== route)) {
          expect(
            route.length === 1 ? other.length > 1 : route.some((id) => !other.includes(id)),
          ).toBe(true);
          expect(route.filter((id) => other.includes(id))).toEqual(
            other.filter((id) => route.includes(id)),
          );
        }
      }
    }),
    seeded,
  );
  expect(withStops).toBeGreaterThan(seeded.numRuns / 4);
});

const anyNeeds = fc.uniqueArray(
  fc.record({
    skillId,
    level,
    isRequired: fc.boolean(),
    relatedSkillIds: fc.array(skillId, { maxLength: 2 }),
  }),
  { selector: (need) => need.skillId, minLength: 1, maxLength: 10 },
);

test('a route asks for no level twice, and closing its gaps leaves nothing required missing', async () => {
  await fc.assert(
    fc.property(fc.array(anyNeeds, { maxLength: 4 }), anyLevels, (steps, held) => {
      const levels = new Map(held);
      for (const [index, { missing, size, match }] of gapsAlong(steps, held).entries()) {
        expect(size === 'none').toBe(missing.length === 0);
        expect(match.exactScore).toBe(computeMatch(steps[index], levels).exactScore);
        for (const need of missing) {
          expect(need.level).toBeGreaterThan(levels.get(need.skillId) ?? 0);
          levels.set(need.skillId, need.level);
        }
        const { lines } = computeMatch(steps[index], levels);
        expect(lines.filter((line) => line.requirement.isRequired && line.credit < 1)).toEqual([]);
      }
    }),
    seeded,
  );
});

test('a skill’s points are what reaching its level really adds, and someone with none left has full marks', async () => {
  await fc.assert(
    fc.property(fc.array(anyNeeds, { maxLength: 3 }), anyLevels, (needs, held) => {
      const found = skillGains(
        needs.map((requirements, index) => ({ roleId: index, requirements })),
        held,
      );
      for (const [index, requirements] of needs.entries()) {
        const now = computeMatch(requirements, held).exactScore;
        const pointsOf = ({ gains }) => gains.find((gain) => gain.roleId === index)?.points ?? 0;
        expect(found.some((skill) => pointsOf(skill) > 0)).toBe(now < 100);
        for (const skill of found) {
          const after = computeMatch(
            requirements,
            new Map([...held, [skill.skillId, skill.level]]),
          );
          expect(now + pointsOf(skill)).toBeCloseTo(after.exactScore, 6);
        }
      }
    }),
    seeded,
  );
});
