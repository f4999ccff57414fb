import { about, namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  rules: about(
    'learning',
    { table: 'dismissedRecommendations', by: 'personId', erase: 'delete' },
    { table: 'feedVisits', by: 'personId', erase: 'delete' },
  ),
  mentions: namedIn(
    'content',
    { table: 'homePages', texts: ['name'], json: ['draft', 'published'], erase: 'keep' },
    { table: 'carousels', json: ['items'], erase: 'keep' },
  ),
};
