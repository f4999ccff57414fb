import type { Profile, ProfileAddress } from '#contract/profile-pages.ts';
import type { ProfileSection } from '#rules/profiles.ts';

/** A profile, as one page shows it. */
export interface View {
  profile: Profile;
  address: ProfileAddress;
  /** Under `/me`. At their public address, owners get what colleagues do. */
  isOwn: boolean;
  pathTo: (page: string) => string;
}

export const passportSections = ['certifications', 'badges', 'experiences'] as const;

export const sectionOf = ({ profile }: View, key: ProfileSection) =>
  profile.sections.find((section) => section.key === key);

export const pageOfSection = (key: ProfileSection) =>
  key === 'skills' || key === 'content' ? key : `overview/${key}`;
