import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { escoJourneys } from '#testing/esco-journeys.ts';
import { hasReferenceData, referenceFiles } from '#testing/reference-data.ts';
import { findRoutes } from './find-routes.ts';
import { buildRoleGraph } from './role-graph.ts';

function textOf(name) {
  const filter = (file) => file.name.endsWith(name);
  const [bytes] = referenceFiles.esco.flatMap((path) =>
    Object.values(unzipSync(readFileSync(path), { filter })),
  );
  return strFromU8(bytes);
}

/** Straight from the files, because importing them takes twenty seconds. The benchmark checks the same routes after an import. */
function readRoles() {
  const families = new Map(
    parse(textOf('ISCOGroups_en.csv'), { columns: true }).map((row) => [
      row.code,
      row.preferredLabel,
    ]),
  );
  const [, ...lines] = textOf('occupationSkillRelations.csv').trim().split(/\r?\n/);
  const needs = Map.groupBy(
    lines.map((line) => line.split(',')),
    ([role]) => role,
  );
  const skillIds = new Map();
  const idOf = (uri) => skillIds.get(uri) ?? skillIds.set(uri, skillIds.size + 1).size;

  return parse(textOf('occupations_en.csv'), { columns: true }).map((row, index) => {
    const own = needs.get(row.conceptUri) ?? [];
    return {
      id: index + 1,
      title: row.preferredLabel,
      family: families.get(row.iscoGroup),
      iscoGroup: Number(row.iscoGroup),
      level: null,
      trackId: null,
      skillIds: own.map((need) => idOf(need.at(-1))),
      levels: own.map(() => 2),
      areRequired: own.map((need) => need[1] === 'essential'),
    };
  });
}

test.skipIf(!hasReferenceData)(
  'ten journeys between ESCO roles take the expected stops, and none of the absurd ones',
  () => {
    const roles = readRoles();
    const graph = buildRoleGraph(roles);
    const idOf = (title) => roles.find((role) => role.title === title).id;
    const found = escoJourneys.map(({ from, to }) =>
      findRoutes(graph, { fromId: idOf(from), targetId: idOf(to), held: new Map(), known: [] }).map(
        (route) => route.slice(0, -1).map((id) => graph.roles.get(id).title),
      ),
    );

    expect(found.map(([first]) => first)).toEqual(escoJourneys.map(({ via }) => via));
    // Each shares many skills with both ends of one journey.
    const absurd = /pharmacist|dental|medical|investment|pensions|clothing|ICT teacher|painting/;
    expect(found.flat(2).filter((title) => absurd.test(title))).toEqual([]);
  },
);
