import { Problem } from '#platform/problem.ts';
import type { Table } from '#platform/tabular/read-table.ts';
import { nameKey } from '#platform/text-search.ts';
import { hasColumns, type Cells, type Origin, type PublishedTable } from '../published-table.ts';

export const topOfLevelScale = 7;

/** How much one occupation needs one skill or area of knowledge. */
interface Rating extends Origin {
  occupation: string;
  element: string;
  /** From 1 to 5. */
  importance?: number;
  /** From 0 to 7. */
  level?: number;
  isRelevant: boolean;
}

interface Technology extends Origin {
  name: string;
  /** Titles by their commodity code. */
  commodities: Map<string, string>;
}

/** What the tables of one O*NET edition add up to, by O*NET-SOC code and element id. */
export interface Onet {
  titles: Map<string, string>;
  descriptions: Map<string, string>;
  otherTitles: Map<string, string[]>;
  elements: Map<string, Origin & { name: string }>;
  elementDescriptions: Map<string, string>;
  ratings: Map<string, Rating>;
  /** O*NET has no ids for these, so they are held by name. */
  technologies: Map<string, Technology>;
  soughtTechnologies: (Origin & { occupation: string; technology: string })[];
}

export const emptyOnet = (): Onet => ({
  titles: new Map(),
  descriptions: new Map(),
  otherTitles: new Map(),
  elements: new Map(),
  elementDescriptions: new Map(),
  ratings: new Map(),
  technologies: new Map(),
  soughtTechnologies: [],
});

interface OnetTable extends PublishedTable<Onet> {
  /** How its element ids start. Abilities, work styles and others have the same columns. */
  elements?: RegExp;
}

const code = 'O*NET-SOC Code';
const ratingColumns = [code, 'Element ID', 'Element Name', 'Scale ID', 'Data Value'];
const isYes = (cells: Cells, column: string) => /^y/i.test(cells.optional(column));

/** In the Excel edition, every table repeats the titles. */
function occupationOf(onet: Onet, cells: Cells): string {
  const occupation = cells.required(code);
  if (cells.optional('Title')) onet.titles.set(occupation, cells.optional('Title'));
  return occupation;
}

function addRating(onet: Onet, cells: Cells): void {
  const { file, row } = cells;
  const occupation = occupationOf(onet, cells);
  const element = cells.required('Element ID');
  if (!onet.elements.has(element))
    onet.elements.set(element, { file, row, name: cells.required('Element Name') });

  const isLevel = cells.oneOf('Scale ID', ['im', 'lv']) === 'lv';
  const written = cells.required('Data Value');
  const [value, max] = [Number(written.replace(',', '.')), isLevel ? topOfLevelScale : 5];
  if (!(value >= 0 && value <= max))
    throw new Problem('taxonomyRatingInvalid', { file, row, value: written, max });

  const key = `${occupation} ${element}`;
  const rating = onet.ratings.get(key) ?? { file, row, occupation, element, isRelevant: true };
  onet.ratings.set(key, rating);
  if (isYes(cells, 'Not Relevant')) rating.isRelevant = false;
  // O*NET marks the estimates that are too imprecise to use.
  if (!isYes(cells, 'Recommend Suppress')) rating[isLevel ? 'level' : 'importance'] = value;
}

const onetTables: OnetTable[] = [
  {
    name: 'Occupation Data',
    columns: [code, 'Title', 'Description'],
    add(onet, cells) {
      onet.titles.set(cells.required(code), cells.required('Title'));
      onet.descriptions.set(cells.required(code), cells.optional('Description'));
    },
  },
  {
    name: 'Alternate Titles',
    columns: [code, 'Alternate Title'],
    add(onet, cells) {
      const occupation = occupationOf(onet, cells);
      const titles = onet.otherTitles.get(occupation) ?? [];
      onet.otherTitles.set(occupation, titles);
      titles.push(cells.required('Alternate Title'));
      if (/^(?!n\/a$)./.test(cells.optional('Short Title')))
        titles.push(cells.optional('Short Title'));
    },
  },
  { name: 'Skills', columns: ratingColumns, elements: /^2\.[AB]\./, add: addRating },
  { name: 'Knowledge', columns: ratingColumns, elements: /^2\.C\./, add: addRating },
  {
    name: 'Technology Skills',
    columns: [code, 'Example', 'Commodity Code', 'Commodity Title', 'Hot Technology'],
    add(onet, cells) {
      const { file, row } = cells;
      const occupation = occupationOf(onet, cells);
      const name = cells.required('Example');
      const technology = nameKey(name);
      const known = onet.technologies.get(technology) ?? {
        file,
        row,
        name,
        commodities: new Map(),
      };
      onet.technologies.set(technology, known);
      known.commodities.set(cells.required('Commodity Code'), cells.required('Commodity Title'));
      if (isYes(cells, 'Hot Technology') || isYes(cells, 'In Demand'))
        onet.soughtTechnologies.push({ file, row, occupation, technology });
    },
  },
  {
    name: 'Content Model Reference',
    columns: ['Element ID', 'Element Name', 'Description'],
    add: (onet, cells) =>
      void onet.elementDescriptions.set(
        cells.required('Element ID'),
        cells.optional('Description'),
      ),
  },
];

export const onetColumns = onetTables.flatMap(({ columns }) => columns);

export const usedOnetFile = new RegExp(`^(${onetTables.map(({ name }) => name).join('|')})$`);

/** Each of O*NET's tables has one of these, whether or not we use it. */
export const looksLikeOnet = (table: Table) =>
  [
    code,
    'Element ID',
    'Scale ID',
    'Job Zone',
    'Commodity Code',
    'Skills Element ID',
    'Abilities Element ID',
  ].some((column) => hasColumns(table, [column]));

/** One that lacks a column is still found by its elements, so that the import can name what is missing. */
export const findOnetTable = (table: Table, first: Cells) =>
  onetTables.find(({ columns, elements }) =>
    elements
      ? hasColumns(table, [code]) && elements.test(first.optional('Element ID'))
      : hasColumns(table, columns),
  );
