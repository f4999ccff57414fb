import type { Link, SkillSet } from '#modules/skills/api.ts';
import type { Table } from '#platform/tabular/read-table.ts';
import type { RequirementLink, RoleSet } from '../../save-job-roles.ts';
import { hasColumns, type Cells, type Origin, type PublishedTable } from '../published-table.ts';

/** What the tables of one ESCO edition add up to. Concepts are held by URI, so a repeated row counts once. */
export interface Esco {
  categories: Map<string, SkillSet['categories'][number]>;
  skills: Map<string, SkillSet['skills'][number]>;
  occupations: Map<string, Omit<RoleSet['roles'][number], 'family'> & { iscoGroup: number }>;
  /** By number, because a spreadsheet turns the code 0110 into 110. Only four-digit groups hold occupations. */
  iscoGroups: Map<number, string>;
  broader: (Link & Origin)[];
  related: (Link & Origin)[];
  requirements: (RequirementLink & Origin)[];
}

export const emptyEsco = (): Esco => ({
  categories: new Map(),
  skills: new Map(),
  occupations: new Map(),
  iscoGroups: new Map(),
  broader: [],
  related: [],
  requirements: [],
});

interface EscoTable extends PublishedTable<Esco> {
  /** The official file name, without its language suffix. */
  fileName: RegExp;
  conceptType?: string;
}

/** ESCO writes most names in lower case. One with a capital inside its first word, such as `iOS`, is left alone. */
const capitalised = (name: string) =>
  name.replace(/^\p{Ll}(?=[^\s\p{Lu}]*(\s|$))/u, (letter) => letter.toUpperCase());

function concept(cells: Cells) {
  const label = cells.required('preferredLabel').replaceAll(/\s+/g, ' ');
  const others = cells
    .optional('altLabels')
    .split(/\n| \| /)
    .map((other) => other.trim());
  return {
    externalId: cells.required('conceptUri'),
    name: capitalised(label),
    description: cells.optional('description'),
    alternativeLabels: [...new Set(others)].filter((other) => other !== '' && other !== label),
  };
}

const link = (cells: Cells, from: string, to: string) => ({
  file: cells.file,
  row: cells.row,
  from: cells.required(from),
  to: cells.required(to),
});

const conceptColumns = ['conceptUri', 'preferredLabel'];

const escoTables: EscoTable[] = [
  {
    name: 'skills',
    fileName: /^skills$/i,
    columns: conceptColumns,
    conceptType: 'KnowledgeSkillCompetence',
    add(esco, cells) {
      const skill = concept(cells);
      esco.skills.set(skill.externalId, skill);
    },
  },
  {
    name: 'skill groups',
    fileName: /^skillGroups$/i,
    columns: conceptColumns,
    conceptType: 'SkillGroup',
    add(esco, cells) {
      const { externalId, name } = concept(cells);
      esco.categories.set(externalId, { externalId, name });
    },
  },
  {
    name: 'occupations',
    fileName: /^occupations$/i,
    columns: conceptColumns,
    conceptType: 'Occupation',
    add(esco, cells) {
      const { name, ...rest } = concept(cells);
      esco.occupations.set(rest.externalId, {
        ...rest,
        title: name,
        iscoGroup: Number(cells.optional('iscoGroup')),
      });
    },
  },
  {
    name: 'ISCO groups',
    fileName: /^ISCOGroups$/i,
    columns: [...conceptColumns, 'code'],
    conceptType: 'ISCOGroup',
    add(esco, cells) {
      if (/C\d{4}$/.test(cells.required('conceptUri')))
        esco.iscoGroups.set(Number(cells.required('code')), concept(cells).name);
    },
  },
  {
    name: 'hierarchy',
    fileName: /^broaderRelationsSkillPillar$/i,
    columns: ['conceptUri', 'broaderUri'],
    add: (esco, cells) => void esco.broader.push(link(cells, 'conceptUri', 'broaderUri')),
  },
  {
    name: 'related skills',
    fileName: /^skillSkillRelations$/i,
    columns: ['originalSkillUri', 'relatedSkillUri'],
    add: (esco, cells) =>
      void esco.related.push(link(cells, 'originalSkillUri', 'relatedSkillUri')),
  },
  {
    name: 'requirements',
    fileName: /^occupationSkillRelations$/i,
    columns: ['occupationUri', 'relationType', 'skillUri'],
    add(esco, cells) {
      const isRequired = cells.oneOf('relationType', ['essential', 'optional']) === 'essential';
      // ESCO has no levels.
      esco.requirements.push({
        ...link(cells, 'occupationUri', 'skillUri'),
        isRequired,
        level: null,
      });
    },
  },
];

export const escoColumns = [...new Set(escoTables.flatMap(({ columns }) => columns))];

/** Other files are called `skills.csv` too, but none has columns like these. */
export const looksLikeEsco = (table: Table) =>
  escoColumns.some((column) => /Uri|Label/.test(column) && hasColumns(table, [column]));

/** By the file's name or, if it was renamed, by its columns. */
export const findEscoTable = (baseName: string, table: Table, first: Cells) =>
  escoTables.find(({ fileName }) => fileName.test(baseName)) ??
  escoTables.find(
    ({ columns, conceptType }) =>
      hasColumns(table, columns) && (!conceptType || conceptType === first.optional('conceptType')),
  );

/** Official files that repeat parts of the tables above, or hold nothing that we use. */
export const unusedEscoFile =
  /^(\w+[a-z]Collection|conceptSchemes|skillsHierarchy|broaderRelationsOccPillar|dictionary|greenShareOcc)$/;
