import * as contract from '#contract/profile-pages.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import {
  listProfileChannels,
  listProfileContent,
  listProfileGroups,
} from './community-sections.ts';
import { profileShowUserContent, setProfileSection } from './open-profile.ts';
import {
  listProfileBadges,
  listProfileCertifications,
  listProfileExperiences,
  listProfileSkills,
} from './passport-sections.ts';
import { getColleague, listProfileReports } from './read-profile.ts';

export const profilePages: Module = {
  name: 'profile-pages',
  settings: [profileShowUserContent],
  routes: [
    route(contract.getColleague, getColleague),
    route(contract.setProfileSection, setProfileSection),
    route(contract.listProfileReports, listProfileReports),
    route(contract.listProfileSkills, listProfileSkills),
    route(contract.listProfileExperiences, listProfileExperiences),
    route(contract.listProfileCertifications, listProfileCertifications),
    route(contract.listProfileBadges, listProfileBadges),
    route(contract.listProfileGroups, listProfileGroups),
    route(contract.listProfileChannels, listProfileChannels),
    route(contract.listProfileContent, listProfileContent),
  ],
};
