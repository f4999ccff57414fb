import type { ReadTable } from '#contract/taxonomy.ts';
import { Problem } from '#platform/problem.ts';
import { columnFinder, withEach } from '#platform/tabular/columns.ts';
import type { Table } from '#platform/tabular/read-table.ts';
import type { Row } from '#platform/tabular/sheet.ts';

const skill = ['skill', 'competency', 'competence', 'capability'];
const role = ['role', 'job role', 'job', 'position', 'occupation'];
const person = ['employee', 'emp', 'staff', 'worker', 'personnel', 'person', 'user'];
const number = ['id', 'code', 'number', 'no', '#'];
const skills = ['skills', 'competencies', 'competences'];
const other = ['alternative', 'alternate', 'other', 'alt'];

/** The least doubtful first. */
const usualNames = {
  employeeId: [...withEach(person, number), 'personalnummer', 'matricule', ...person],
  email: ['email', 'email address', 'mail', ...withEach([...person, 'work'], ['email'])],
  personName: [...withEach([...person, 'full', 'last', 'first'], ['name']), 'surname'],
  skill: [
    ...withEach(skill, ['name', '', 'title']),
    'kompetenz',
    'fähigkeit',
    'habilidad',
    'competencia',
  ],
  skillId: withEach(skill, number),
  skills,
  role: [
    ...withEach(role, ['title', 'name', '']),
    'roles',
    'job roles',
    'rolle',
    'poste',
    'puesto',
  ],
  roleId: withEach(role, number),
  family: ['job family', 'family', 'role family', 'job function', 'function'],
  requiredSkills: withEach(['required', 'essential', 'mandatory', 'core', 'must have'], skills),
  optionalSkills: withEach(['optional', 'desirable', 'preferred', 'nice to have'], skills),
  level: [
    ...withEach(
      ['', 'required', 'skill', 'proficiency', 'current', 'target', 'minimum', 'expected'],
      ['level', 'proficiency'],
    ),
    'level required',
    'level needed',
    'rating',
    'niveau',
    'nivel',
    'stufe',
  ],
  isRequired: [
    'required',
    'is required',
    'essential',
    'mandatory',
    'required or optional',
    'required/optional',
    'requirement',
    'importance',
  ],
  isOptional: ['optional', 'is optional'],
  description: [
    'description',
    ...withEach([...skill, ...role], ['description']),
    'definition',
    'summary',
    'beschreibung',
    'descripción',
  ],
  category: [
    ...withEach(['', ...skill], ['category', 'categories', 'group']),
    'domain',
    'kategorie',
    'catégorie',
    'categoría',
  ],
  subcategory: ['subcategory', 'subgroup'],
  synonyms: [
    'synonyms',
    'synonym',
    ...withEach(other, ['names', 'labels', 'titles']),
    'aliases',
    'also called',
    'also known as',
    'synonyme',
  ],
  related: ['related skills', 'related', 'related to'],
  broader: ['broader skills', 'broader skill', 'broader', 'parent skill'],
  name: ['name', 'title'],
  id: ['id', 'code'],
};
export type Field = keyof typeof usualNames;
const isField = (name: string): name is Field => name in usualNames;

const { isKnownColumn, fieldsOf } = columnFinder(
  Object.keys(usualNames).filter(isField),
  usualNames,
);
export const isOwnColumn = isKnownColumn;

type Subject = NonNullable<ReadTable['holds']>;

const usedFields: Record<Subject, Field[]> = {
  skills: [
    'skill',
    'skillId',
    'description',
    'category',
    'subcategory',
    'synonyms',
    'related',
    'broader',
  ],
  roles: [
    'role',
    'roleId',
    'family',
    'description',
    'synonyms',
    'skill',
    'skillId',
    'skills',
    'requiredSkills',
    'optionalSkills',
    'level',
    'isRequired',
    'isOptional',
  ],
  people: ['employeeId', 'email', 'skill', 'skillId', 'skills', 'level'],
};

/** One table of an organisation's spreadsheet, with its rows in memory. */
export interface OwnTable {
  file: string;
  holds: Subject;
  columns: string[];
  indexOf: Map<Field, number>;
  /** Columns of no known name, in a table that has none for the skill. Each may be a skill, with levels below it. */
  matrixColumns: number[];
  rows: Row[];
  report: ReadTable & { unusedColumns: string[] };
}

/** A row of sums below a table. */
export const isTotal = ({ cells }: Row) =>
  /^((grand |sub-?)?totals?|sum|average):?$/i.test(cells.find(Boolean) ?? '');

export const namesItsSubject = ({ columns }: Table) =>
  fieldsOf(columns).some((field) => field === 'skill' || field === 'role');

function subjectOf(file: string, table: Table, has: (...fields: Field[]) => boolean) {
  if (has('employeeId', 'email')) return 'people';
  // Beside a role, a name is a person's.
  if (has('personName') || (has('name') && has('role') && has('level')))
    throw new Problem('taxonomyNoKeyColumn', { file });
  if (has('role', 'roleId') || (has('name') && has('requiredSkills', 'family'))) return 'roles';
  if (has('name') && has('skill', 'skills') && !/role|job/i.test(table.name ?? file))
    throw new Problem('taxonomyNoKeyColumn', { file });
  if (!has('name') && has('skill', 'skills')) return 'skills';
  if (!has('name')) return undefined;
  // A column that is only called Name is whatever its sheet or file is called.
  const title = [table.name, file].find((name) => /skill|competen|role|job/i.test(name ?? ''));
  if (title) return /role|job/i.test(title) ? 'roles' : 'skills';
  return has('category', 'synonyms') ? 'skills' : undefined;
}

/** Tells from its columns what a table lists. A sheet of notes lists nothing. */
export function layOut(file: string, table: Table): OwnTable | undefined {
  const { columns } = table;
  let fields = fieldsOf(columns);
  const has = (...some: Field[]) => some.some((field) => fields.includes(field));
  const holds = subjectOf(file, table, has);
  if (!holds) return undefined;

  const standsFor: Record<Subject, Partial<Record<Field, Field>>> = {
    skills: { name: 'skill', skills: 'skill', id: 'skillId' },
    roles: { name: 'role', id: 'roleId' },
    people: {},
  };
  fields = fields.map((field) => {
    const meant = field && standsFor[holds][field];
    return meant && !has(meant) ? meant : field;
  });

  const indexOf = new Map(
    usedFields[holds].filter((field) => has(field)).map((field) => [field, fields.indexOf(field)]),
  );
  const used = new Set(indexOf.values());
  const unused = [...columns.keys()].filter((index) => !used.has(index) && columns[index]);
  const mayBeMatrix =
    holds !== 'skills' && !has('skill', 'skillId', 'skills', 'requiredSkills', 'optionalSkills');
  return {
    file,
    holds,
    columns,
    indexOf,
    matrixColumns: mayBeMatrix
      ? unused.filter((index) => !isKnownColumn(columns[index] ?? ''))
      : [],
    rows: [],
    report: {
      file,
      source: 'spreadsheet',
      holds,
      unusedColumns: unused.map((index) => columns[index] ?? ''),
    },
  };
}
