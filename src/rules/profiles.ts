/** In the order in which a profile shows them. */
export const profileSections = [
  'skills',
  'experiences',
  'certifications',
  'badges',
  'content',
  'groups',
  'channels',
  'activity',
] as const;
export type ProfileSection = (typeof profileSections)[number];

/** Skills have no choice of their own: they follow the person's listing in the skills directory. */
export type ChosenSection = Exclude<ProfileSection, 'skills'>;

/** Only what colleagues could find elsewhere is shown before its owner has chosen. */
export const isShownAtFirst: Record<ChosenSection, boolean> = {
  experiences: false,
  certifications: false,
  badges: false,
  content: true,
  groups: true,
  channels: true,
  activity: true,
};

/** `cards` is all that is neither a pathway nor a journey. */
export const profileContentFilters = ['all', 'cards', 'pathways', 'journeys'] as const;
export type ProfileContentFilter = (typeof profileContentFilters)[number];
