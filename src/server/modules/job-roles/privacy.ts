import { actedOn, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: actedOn({ table: 'taxonomyImports', by: 'requestedBy', shows: ['createdAt'] }),
  mentions: [
    ...namedIn('imports', { table: 'taxonomyImports', json: ['fileNames', 'rejected'] }),
    ...namedIn('content', { table: 'jobRoles', texts: ['title', 'description'], erase: 'keep' }),
  ],
};
