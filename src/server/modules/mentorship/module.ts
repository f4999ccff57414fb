import * as mentors from '#contract/mentors.ts';
import * as pairs from '#contract/mentorships.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { mentorCatalogue, searchMentors } from './catalogue.ts';
import { endMentorship, giveFeedback } from './end.ts';
import { closeStale, followChanges } from './follow-changes.ts';
import { addGoal, removeGoal, updateGoal } from './goals.ts';
import { readInterests, saveInterests } from './interests.ts';
import * as lists from './manage-lists.ts';
import { addMeeting, cancelMeeting, updateMeeting } from './meetings.ts';
import { addNote, removeNote, updateNote } from './notes.ts';
import {
  mentorshipAddition,
  mentorshipChanged,
  mentorshipMeeting,
  mentorshipRequested,
} from './notices.ts';
import { getOwnProfile, pause, removeProfile, saveProfile } from './own-profile.ts';
import { personalData } from './privacy.ts';
import { getMentor } from './read-mentors.ts';
import { getMentorship, listMentorships } from './read-mentorships.ts';
import * as requests from './request.ts';
import { fieldsSetting, getSetup } from './setup.ts';

export const mentorship: Module = {
  name: 'mentorship',
  personalData,
  settings: [fieldsSetting],
  catalogues: [mentorCatalogue],
  routes: [
    route(mentors.getMentorshipSetup, getSetup),
    route(mentors.getMentorshipOverview, lists.getOverview),
    route(mentors.addMentorshipOption, lists.addOption),
    route(mentors.updateMentorshipOption, lists.updateOption),
    route(mentors.removeMentorshipOption, lists.removeOption),
    route(mentors.orderMentorshipOptions, lists.orderOptions),
    route(mentors.getOwnMentorProfile, getOwnProfile),
    route(mentors.saveMentorProfile, saveProfile),
    route(mentors.pauseMentoring, pause),
    route(mentors.removeMentorProfile, removeProfile),
    route(mentors.getMenteeInterests, async (ctx) => readInterests(ctx, await getSetup(ctx))),
    route(mentors.saveMenteeInterests, saveInterests),
    route(mentors.searchMentors, searchMentors),
    route(mentors.getMentor, getMentor),

    route(pairs.listMentorships, listMentorships),
    route(pairs.getMentorship, getMentorship),
    route(pairs.requestMentorship, requests.requestMentorship),
    route(pairs.acceptMentorship, requests.acceptMentorship),
    route(pairs.declineMentorship, requests.declineMentorship),
    route(pairs.withdrawMentorship, requests.withdrawMentorship),
    route(pairs.endMentorship, endMentorship),
    route(pairs.giveMentorshipFeedback, giveFeedback),
    route(pairs.addMentorshipGoal, addGoal),
    route(pairs.updateMentorshipGoal, updateGoal),
    route(pairs.removeMentorshipGoal, removeGoal),
    route(pairs.addMentorshipMeeting, addMeeting),
    route(pairs.updateMentorshipMeeting, updateMeeting),
    route(pairs.cancelMentorshipMeeting, cancelMeeting),
    route(pairs.addMentorshipNote, addNote),
    route(pairs.updateMentorshipNote, updateNote),
    route(pairs.removeMentorshipNote, removeNote),
  ],
  notifications: [mentorshipRequested, mentorshipChanged, mentorshipMeeting, mentorshipAddition],
  jobs: [closeStale],
  subscriptions: followChanges,
};
