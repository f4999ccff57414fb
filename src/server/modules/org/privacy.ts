import { namedIn, type PersonalData } from '#platform/personal-data.ts';

export const personalData: PersonalData = {
  mentions: namedIn('content', { table: 'settings', json: ['value'], erase: 'keep' }),
};
