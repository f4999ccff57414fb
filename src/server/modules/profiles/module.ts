import * as contract from '#contract/profiles.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { profileFiles, removePersonPicture, setProfilePictures } from './pictures.ts';
import { personalData } from './privacy.ts';
import { mayEditOwnName, updateProfile } from './update-profile.ts';

export const profiles: Module = {
  name: 'profiles',
  personalData,
  settings: [mayEditOwnName],
  routes: [
    route(contract.updateProfile, updateProfile),
    route(contract.setProfilePictures, setProfilePictures),
    route(contract.removePersonPicture, removePersonPicture),
  ],
  fileOwners: [profileFiles],
};
