import { strToU8, zipSync } from 'fflate';

/** Invented concepts in ESCO's layout, with one requirement that names a missing occupation. */
export const smallEscoTables = {
  'skills_en.csv': `conceptType,conceptUri,preferredLabel,altLabels,description
KnowledgeSkillCompetence,s:prune,prune vines,"trim vines
cut back vines",Cut vines to shape their growth.
KnowledgeSkillCompetence,s:graft,graft plants,,Join two plants.
KnowledgeSkillCompetence,s:soil,pH testing,,Measure the acidity of soil.
KnowledgeSkillCompetence,s:tend,tend plants,,Look after plants.
`,
  'skillGroups_en.csv':
    'conceptType,conceptUri,preferredLabel\nSkillGroup,g:all,skills\nSkillGroup,g:grow,growing things\n',
  'occupations_en.csv': `conceptType,conceptUri,iscoGroup,preferredLabel,altLabels,description
Occupation,o:vine,6112,vineyard worker,grape grower,Looks after vines.
Occupation,o:poet,2641,poet,,Writes poems.
`,
  'ISCOGroups_en.csv':
    'conceptType,conceptUri,code,preferredLabel\nISCOGroup,i:C6112,6112,Crop growers\n',
  'broaderRelationsSkillPillar.csv':
    'conceptUri,broaderUri\ng:grow,g:all\ns:prune,g:grow\ns:prune,s:tend\n',
  'skillSkillRelations.csv':
    'originalSkillUri,relationType,relatedSkillUri\ns:graft,optional,s:prune\n',
  'occupationSkillRelations.csv': `occupationUri,relationType,skillUri
o:vine,essential,s:prune
o:vine,essential,s:tend
o:vine,optional,s:soil
o:gone,essential,s:prune
`,
};

export const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

/** As ESCO publishes it: the classification in one zip, and the relations in another. */
export function smallEscoZips(changes: Record<string, string> = {}) {
  const tables = Object.entries({ ...smallEscoTables, ...changes });
  return [true, false].map((isNamed) =>
    zipOf(Object.fromEntries(tables.filter(([name]) => name.includes('_en') === isNamed))),
  );
}
