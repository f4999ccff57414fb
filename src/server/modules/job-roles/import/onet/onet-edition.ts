import type { Edition } from '../outcome.ts';
import { topOfLevelScale, type Onet } from './onet-tables.ts';

const source = 'onet';

/** On O*NET's scale, 3 is "important" and 4 is "very important". */
const leastImportance = { optional: 3, required: 3.5 };

/** The major groups of the Standard Occupational Classification, by the first two digits of a code. */
const families: Record<string, string> = {
  11: 'Management',
  13: 'Business and Financial Operations',
  15: 'Computer and Mathematical',
  17: 'Architecture and Engineering',
  19: 'Life, Physical, and Social Science',
  21: 'Community and Social Service',
  23: 'Legal',
  25: 'Educational Instruction and Library',
  27: 'Arts, Design, Entertainment, Sports, and Media',
  29: 'Healthcare Practitioners and Technical',
  31: 'Healthcare Support',
  33: 'Protective Service',
  35: 'Food Preparation and Serving Related',
  37: 'Building and Grounds Cleaning and Maintenance',
  39: 'Personal Care and Service',
  41: 'Sales and Related',
  43: 'Office and Administrative Support',
  45: 'Farming, Fishing, and Forestry',
  47: 'Construction and Extraction',
  49: 'Installation, Maintenance, and Repair',
  51: 'Production',
  53: 'Transportation and Material Moving',
  55: 'Military Specific',
};

/** Each comes from one table. The ids of a group's skills start with its own. */
const groups = [
  { externalId: 'onet:2.A', name: 'Basic skills' },
  { externalId: 'onet:2.B', name: 'Cross-functional skills' },
  { externalId: 'onet:2.C', name: 'Areas of knowledge' },
  { externalId: 'onet:technology', name: 'Technology skills' },
];
const groupOf = (skillId: string) =>
  groups.find(({ externalId }) => skillId.startsWith(externalId));

/** A skill has the name of this area of knowledge, and many roles need both. */
const distinctNames: Record<string, string> = { '2.C.4.a': 'Mathematics (knowledge)' };

const idOf = (code: string) => `onet:${code}`;
const technologyId = (key: string) => `onet:technology:${key}`;

/** The scale is cut into as many equal bands as the organisation has levels. */
const levelOf = (rating: number, levelCount: number) =>
  Math.max(1, Math.ceil((rating * levelCount) / topOfLevelScale));

export function onetEdition(onet: Onet, levelCount: number, isForLibrary: boolean): Edition {
  const skills = skillsOf(onet);
  const givenGroups = new Set(skills.skills.map(({ externalId }) => groupOf(externalId)));
  const roles = [...onet.titles].map(([code, title]) => ({
    externalId: idOf(code),
    title,
    description: onet.descriptions.get(code),
    family: families[code.slice(0, 2)],
    alternativeLabels: onet.otherTitles.size > 0 ? (onet.otherTitles.get(code) ?? []) : undefined,
  }));

  const rated = [...onet.ratings.values()].flatMap(({ importance = 0, level, ...rating }) =>
    rating.isRelevant && importance >= leastImportance.optional
      ? {
          file: rating.file,
          row: rating.row,
          from: idOf(rating.occupation),
          to: idOf(rating.element),
          isRequired: importance >= leastImportance.required,
          level: level === undefined ? null : levelOf(level, levelCount),
        }
      : [],
  );
  const sought = onet.soughtTechnologies.map(({ occupation, technology, ...origin }) => ({
    ...origin,
    from: idOf(occupation),
    to: technologyId(technology),
    isRequired: false,
    level: null,
  }));

  return {
    skills: {
      ...skills,
      categories: [...groups.filter((group) => givenGroups.has(group)), ...skills.categories],
    },
    roles: {
      source,
      roles,
      requirements: [...rated, ...sought],
      isForLibrary,
      // One table can be imported without the others.
      isUnstated: ({ to }) => !givenGroups.has(groupOf(to)),
    },
  };
}

function skillsOf(onet: Onet): Edition['skills'] {
  const set: Edition['skills'] = { source, categories: [], skills: [], broader: [], related: [] };
  for (const [element, { name, ...origin }] of onet.elements) {
    const externalId = idOf(element);
    const description = onet.elementDescriptions.get(element);
    set.skills.push({ externalId, name: distinctNames[element] ?? name, description });
    set.broader.push({ ...origin, from: externalId, to: groupOf(externalId)?.externalId ?? '' });
  }

  const seen = new Set<string>();
  for (const [key, { name, commodities, ...origin }] of onet.technologies) {
    set.skills.push({ externalId: technologyId(key), name });
    for (const [code, title] of commodities) {
      const category = `onet:commodity:${code}`;
      set.broader.push({ ...origin, from: technologyId(key), to: category });
      if (seen.has(code)) continue;
      seen.add(code);
      set.categories.push({ externalId: category, name: title });
      set.broader.push({ ...origin, from: category, to: 'onet:technology' });
    }
  }
  return set;
}
