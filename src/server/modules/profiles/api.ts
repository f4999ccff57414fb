export { setProfilePictures } from './pictures.ts';
export { findOwnProfile, profileLink, selectProfiles } from './read-profiles.ts';
export { chooseSection, readerFor, showsSection } from './sections.ts';
export { markOnboarded, mayEditOwnName, updateProfile } from './update-profile.ts';
