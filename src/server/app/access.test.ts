import { beforeAll, describe, expect, test } from 'vitest';
import { startActing } from '#contract/accounts.ts';
import { pathFields } from '#contract/endpoint.ts';
import { getOpenApi } from '#contract/installation.ts';
import * as organisations from '#contract/organisations.ts';
import { updateSettings } from '#modules/org/api.ts';
import { grantablePermissions } from '#rules/permissions.ts';
import { newOrganisation } from '#testing/organisation.ts';
import { english } from '#web/locales/en/index.ts';
import { modules } from './modules.ts';

// These two lists are the decision about who may call what. An endpoint that is in neither must refuse
// both a visitor and a member, so a new one cannot be left open by a slip in its declaration.
const forAnyone = [
  'getBootstrap',
  'getOpenApi',
  'setUpOrganisation',
  'loadSample',
  'signIn',
  'checkPasswordLink',
  'redeemPasswordLink',
  'requestPasswordReset',
  'checkPasswordReset',
  'resetPassword',
  'signUp',
  'listRegistrationFields',
  'preRegister',
  'checkInvitation',
  'acceptInvitation',
  'findMicroOrganisation',
  'checkUnsubscribeLink',
  'unsubscribe',
  'unsubscribeInOneClick',
  // Whatever a file is attached to decides. The files module tests that.
  'getFile',
  'downloadFile',
  'downloadDefaultImage',
  'getPublicCard',
  // It counts nothing for a visitor. The social module tests that.
  'recordImpressions',
  'verifyCertificate',
  'putSignedUpload',
  // It leads a browser through signing in. The classroom module tests who gets the link.
  'launchClass',
];
const forMembers = [
  'signOut',
  'getMe',
  'downloadOwnData',
  'reportActivity',
  'listDevices',
  'signOutDevices',
  'passSecondStep',
  'startEnrolment',
  'confirmEnrolment',
  'getAuthenticator',
  'replaceRecoveryCodes',
  'removeAuthenticator',
  'listActingTargets',
  'startActing',
  'stopActing',
  'updateProfile',
  'getColleague',
  'search',
  'suggestResults',
  'setProfilePictures',
  'setProfileSection',
  'listProfileReports',
  'listProfileSkills',
  'listProfileExperiences',
  'listProfileCertifications',
  'listProfileBadges',
  'listProfileGroups',
  'listProfileChannels',
  'listProfileContent',
  'listStreams',
  'getStream',
  'getStreamingSetup',
  'setStreamReminder',
  'startStream',
  'reportOnAir',
  'endStream',
  'createStreamToken',
  'reportWatching',
  'listStreamAttendance',
  'retryStreamRecording',
  'deleteStreamRecording',
  'getStreamRoom',
  'sendStreamMessage',
  'removeStreamMessage',
  'muteInStream',
  'getLeaderboard',
  'setLeaderboardOptOut',
  'listOwnPoints',
  'listOfferedPlans',
  'getOwnSubscription',
  'setSubscriptionCancelled',
  'startCheckout',
  'getCheckout',
  'listOwnPayments',
  'downloadReceipt',
  'getCardOffer',
  'getWallet',
  'listCardsForCoins',
  'listOwnLedger',
  'buyWithCoins',
  'listDirectorySkills',
  'listDirectoryCategories',
  'getSkillReach',
  'listSkillHolders',
  'listRolesNeeding',
  'getOwnStanding',
  'listSkillsToReview',
  'getListing',
  'setListing',
  'getSkillsGraph',
  'findGraphNodes',
  'getOnboarding',
  'finishOnboardingStep',
  'getCalendarFeed',
  'createCalendarFeed',
  'removeCalendarFeed',
  'changePassword',
  'updatePreferences',
  'listLevels',
  'getOwnFields',
  'setOwnFields',
  'listLocations',
  'listCountries',
  'listSkills',
  'getSkill',
  'listMySkills',
  'declareSkill',
  'undeclareSkill',
  'getCard',
  'createCard',
  'updateCard',
  'getCardDraft',
  'discardCardDraft',
  'listCardVersions',
  'archiveCard',
  'deleteCard',
  'restoreCard',
  'listAudiencePeople',
  'previewLink',
  'listMySuggestions',
  'suggestFromCv',
  'suggestFromPastedText',
  'acceptSuggestion',
  'dismissSuggestions',
  'listDismissedSkills',
  'restoreSuggestion',
  'detectSkills',
  'dismissDetectedSkill',
  'listCardFilters',
  'getPlayback',
  'reportPlayback',
  'getExternalCourse',
  'confirmExternalCourse',
  'updateExternalProgress',
  'listCards',
  'getProgress',
  'getPlan',
  'startCard',
  'completeCard',
  // These refuse anyone who leads neither people nor a group. The assignments module tests that.
  'previewAssignment',
  'previewSchedule',
  'assignCard',
  'listAssignments',
  'getAssignment',
  'listAssignees',
  'withdrawWholeAssignment',
  'endRecurrence',
  'getGates',
  'askApproval',
  'withdrawApprovalRequest',
  'evaluateCard',
  'acknowledgeCard',
  'signCard',
  'listGateNames',
  'getEvaluation',
  'listEvaluationComments',
  'exportEvaluation',
  'listApprovals',
  'countApprovals',
  'getOwnApplication',
  'applyToOpportunity',
  'listApplicants',
  'listInvitableColleagues',
  'inviteToOpportunity',
  'listMyApplications',
  'getApplication',
  'moveApplication',
  'shareApplication',
  'listReleases',
  'decideRelease',
  'getProjectRules',
  'createProject',
  'getProject',
  'updateProject',
  'setProjectStatus',
  'deleteProject',
  'listOwnedProjects',
  'closeOutParticipant',
  'decideApprovals',
  'getOwnReliefs',
  'askRelief',
  'withdrawReliefRequest',
  'hideAssignment',
  'getConfirmation',
  'startConfirmation',
  'getQuiz',
  'startQuizAttempt',
  'saveQuizAnswers',
  'finishQuizAttempt',
  'getQuizAttempt',
  'getQuizResults',
  'importScormPackage',
  'getScormImport',
  'listScormImports',
  'getScormPackage',
  'previewScorm',
  'getScormCard',
  'launchScorm',
  'getScormResults',
  'listScormAttempts',
  'exportScormAttempts',
  'getScormAttempt',
  'listScormCalls',
  'resetScormAttempt',
  'listQuizTakers',
  'exportQuizTakers',
  'grantQuizAttempt',
  'getPoll',
  'voteInPoll',
  'acknowledgePoll',
  'getProjectCard',
  'submitWork',
  'withdrawSubmission',
  'getReviewDesk',
  'listSubmissions',
  'getSubmission',
  'reviewSubmission',
  'listNamedReviewers',
  // A class's own editors and instructors are tested in the classroom module.
  'listClasses',
  'listMyClasses',
  'getClass',
  'scheduleClass',
  'updateClass',
  'cancelClass',
  'listClassLocations',
  'getMentorshipSetup',
  'getOwnMentorProfile',
  'saveMentorProfile',
  'pauseMentoring',
  'removeMentorProfile',
  'getMenteeInterests',
  'saveMenteeInterests',
  'getMentor',
  'listMentorships',
  'getMentorship',
  'requestMentorship',
  'acceptMentorship',
  'declineMentorship',
  'withdrawMentorship',
  'endMentorship',
  'giveMentorshipFeedback',
  'addMentorshipGoal',
  'updateMentorshipGoal',
  'removeMentorshipGoal',
  'addMentorshipMeeting',
  'updateMentorshipMeeting',
  'cancelMentorshipMeeting',
  'addMentorshipNote',
  'updateMentorshipNote',
  'removeMentorshipNote',
  'searchMentors',
  'bookClass',
  'leaveClass',
  'downloadClassCalendar',
  'listRoster',
  'exportRoster',
  'listClassCandidates',
  'addToClass',
  'removeFromClass',
  'markAttendance',
  'markRemaining',
  'openStep',
  'retakeItem',
  'listDraftItems',
  'createLesson',
  'deleteLesson',
  'listMyOutlines',
  'addOutlineItem',
  'listGoals',
  'setGoal',
  'removeGoal',
  'getPassport',
  'downloadPassport',
  'addCredential',
  'updateCredential',
  'removeCredential',
  'listCredentialReviews',
  'addExperience',
  'updateExperience',
  'removeExperience',
  'listCertificates',
  'downloadCertificate',
  'getCardCertificate',
  'renewCertificate',
  'listJobRoles',
  'getJobRole',
  'getRoleMatch',
  'getCareerRoutes',
  'listSkillsToGrow',
  'listFeed',
  'getFeedNews',
  'markVisit',
  'setRecommendationDismissed',
  'getDiscover',
  'getLibraryIndex',
  'getHome',
  'getExtensionMetadata',
  'listPlans',
  'listSharedPlans',
  'createPlan',
  'getDevelopmentPlan',
  'changePlan',
  'draftPlan',
  'startPlan',
  'finishPlan',
  'acknowledgePlan',
  'setPlanPace',
  'deletePlan',
  'findPlanContent',
  'findPlanProjects',
  'sharePlan',
  'unsharePlan',
  'suggestPlanContent',
  'getCheckin',
  'setCheckinDay',
  'addCheckinItem',
  'updateCheckinItem',
  'tickCheckinItem',
  'removeCheckinItem',
  'getVacancy',
  'getRecruiterView',
  'setSourced',
  'getOpportunityMatch',
  'listCareerChoices',
  'suggestCities',
  'getCareerSummary',
  'findVacancies',
  'findProjects',
  'getCareerFacets',
  'getStanding',
  'addMark',
  'removeMark',
  'getCareerPreferences',
  'setCareerPreferences',
  'listSavedSearches',
  'saveSearch',
  'updateSavedSearch',
  'removeSavedSearch',
  'getSkillTags',
  'getOwnAssessment',
  'assessOwnSkills',
  'listPossibleRaters',
  'askForRatings',
  'listSentRequests',
  'listReceivedRequests',
  'getReceivedRequest',
  'ratePeer',
  'declineRating',
  'remindRater',
  'withdrawRatingInvitation',
  'listReceivedRatings',
  'listSentRatings',
  'listMyAssignments',
  'listComments',
  'createComment',
  'editComment',
  'deleteComment',
  'listMentionable',
  'getReactions',
  'setLike',
  'setCardRating',
  'getCardBookmark',
  'setCardBookmark',
  'listCardBookmarks',
  'getOwnFollows',
  'setFollow',
  'listFollows',
  'listActivity',
  'getActivitySettings',
  'setActivitySettings',
  'reportContent',
  'getCardViews',
  // Whose record it is decides. The records module tests that.
  'getTranscript',
  'downloadTranscriptCsv',
  'downloadTranscriptPdf',
  'getCredits',
  'getCompletion',
  'listMyLinkedAccounts',
  'listNotifications',
  'getUnseenCount',
  'markSeen',
  'getNotificationPreferences',
  'setNotificationPreferences',
  'getUploadRules',
  'uploadFile',
  'signUpload',
  'fetchFile',
  'listLibraryFiles',
  'searchStockPhotos',
  'chooseStockPhoto',
  'listDefaultImages',
  // Within a group, a member's own place in it decides. The groups module tests that.
  'listGroups',
  'listChannels',
  'createChannel',
  'getChannel',
  'updateChannel',
  'deleteChannel',
  'addGroupChannel',
  'removeGroupChannel',
  'followChannel',
  'unfollowChannel',
  'listChannelMembers',
  'listChannelCandidates',
  'setChannelMembers',
  'removeChannelMember',
  'getChannelLayout',
  'saveChannelLayout',
  'saveChannelWidgets',
  'listChannelCards',
  'listChannelsForCard',
  'submitToChannel',
  'withdrawChannelEntry',
  'removeChannelCard',
  'listCurationQueue',
  'listOwnChannelEntries',
  'decideChannelEntries',
  'listChannelRules',
  'addChannelRule',
  'updateChannelRule',
  'deleteChannelRule',
  'readChannelFeed',
  'createGroup',
  'getGroup',
  'updateGroup',
  'deleteGroup',
  'joinGroup',
  'leaveGroup',
  'withdrawFromGroup',
  'listGroupMembers',
  'setGroupRole',
  'removeGroupMember',
  'listInvitablePeople',
  'inviteToGroup',
  'listPendingMembers',
  'answerPendingMember',
  'listGroupPosts',
  'createGroupPost',
  'editGroupPost',
  'approveGroupPost',
  'pinGroupPost',
  'deleteGroupPost',
  'shareCard',
  'unshareCard',
  'previewShare',
  'withdrawShare',
  'listSharePeople',
  'listReceivedShares',
  'listGivenShares',
  'listSharedCards',
];

// All that a proxy, or a session with its second step to pass, can reach. Anything else must refuse them.
const forAnyProxy = [
  'getCardOffer',
  'getStream',
  'getGates',
  'signOut',
  'stopActing',
  'reportActivity',
  'getMe',
  'listCards',
  'listFeed',
  'getHome',
  'getCard',
  'getProgress',
  'getPlan',
  'listCardFilters',
  'getPlayback',
  'getScormCard',
  'getQuiz',
  'getPoll',
  'getProjectCard',
  'listClasses',
  'getExternalCourse',
  'listLevels',
  'getSkill',
  'getTranscript',
  'downloadTranscriptCsv',
  'downloadTranscriptPdf',
  'getCredits',
  'getCompletion',
];
const byStanding = {
  unverified: ['signOut', 'passSecondStep', 'startEnrolment', 'confirmEnrolment'],
  user_dashboard: [
    ...forAnyProxy,
    'listCertificates',
    'listMyClasses',
    'getCardCertificate',
    'downloadCertificate',
    'listMyAssignments',
  ],
  manager_dashboard: [
    ...forAnyProxy,
    'listAssignablePeople',
    'previewAssignment',
    'previewSchedule',
    'assignCard',
    'listAssignments',
    'getAssignment',
    'listAssignees',
    'endRecurrence',
    'withdrawWholeAssignment',
    'listTeamAssignments',
    'withdrawAssignment',
    'listRecordHolders',
    'getComplianceSummary',
    'listComplianceRows',
    'getComplianceEvidence',
    'downloadComplianceCsv',
    'downloadComplianceXlsx',
    'listApprovals',
    'listReliefs',
    'getTeamSummary',
    'getTeamGrid',
    'getSkillMatrix',
    'listTeamObligations',
    'listTeamCertificates',
    'getTeamMember',
    'listMemberLearning',
  ],
};

const endpoints = [
  ...modules.flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint)),
  ...Object.values(organisations),
];
const idsFor = (endpoint) =>
  Object.fromEntries(pathFields(endpoint).map((name) => [name, 999_999]));

const flags = modules.flatMap(({ settings = [] }) => settings).filter(({ feature }) => feature);

let org, memberId, adminId;
beforeAll(async () => {
  org = await newOrganisation();
  await updateSettings(
    org.ctx,
    flags.map(({ key }) => ({ key, value: true })),
  );
  memberId = (await org.person('Member')).id;
  adminId = (await org.person('Root', 'super_admin')).id;
});

describe.each(endpoints)('$method $path', (endpoint) => {
  const input = idsFor(endpoint);

  test('as a visitor', async () => {
    const refusal = await org.visitor().refusal(endpoint, input);
    expect(refusal === 'signInRequired').toBe(!forAnyone.includes(endpoint.name));
  });

  test('as a member with no other role', async () => {
    const member = await org.signedIn(memberId);
    const { statusCode } = await member.send(endpoint, input);
    expect(statusCode).toBeLessThan(500);
    expect(statusCode === 403).toBe(![...forAnyone, ...forMembers].includes(endpoint.name));
  });

  test('as an administrator, with nothing or nonsense for input', async () => {
    const admin = await org.signedIn(adminId);
    for (const value of [undefined, '\0', -1, 1e20, {}]) {
      const fields = Object.fromEntries(
        Object.keys(endpoint.input.shape).map((name) => [name, value ?? input[name]]),
      );
      expect((await admin.send(endpoint, fields)).statusCode).toBeLessThan(500);
    }
  });
});

test.each(Object.entries(byStanding))(
  '%s reaches only what is meant for it',
  async (standing, open) => {
    const { ctx, admin, signedIn, importPeople, employee } = await newOrganisation();
    await importPeople('id,name,manager_id\n1,Boss,\n2,Report,1');
    const { id: personId } = await employee('1');
    if (standing === 'unverified')
      await updateSettings(ctx, [{ key: 'mfaPolicy', value: 'everyone' }]);

    async function newCaller() {
      const caller = await signedIn(admin.id);
      if (standing !== 'unverified') await caller.call(startActing, { personId, type: standing });
      return caller;
    }
    let caller = await newCaller();
    const reached = [];
    for (const endpoint of endpoints.filter(({ access }) => access !== 'public')) {
      const refusal = await caller.refusal(endpoint, idsFor(endpoint));
      if (refusal === (standing === 'unverified' ? 'secondStepRequired' : 'notWhileActing'))
        continue;
      reached.push(endpoint.name);
      caller = await newCaller();
    }
    expect(reached.toSorted()).toEqual(open.toSorted());
  },
);

test('switching a feature off closes every one of its endpoints', async () => {
  const { ctx, admin, importPeople } = await newOrganisation();
  await importPeople('id,name,manager\n1,Report,ada@example.com');
  await updateSettings(
    ctx,
    flags.map(({ key }) => ({ key, value: false })),
  );

  const optional = endpoints.filter(({ feature }) => feature !== 'core');
  expect(optional.length).toBeGreaterThan(0);
  for (const endpoint of optional)
    expect(await admin.refusal(endpoint, idsFor(endpoint))).toBe('featureOff');
});

test('OpenAPI describes every operation once, and marks the public ones', async () => {
  const { paths } = await org.visitor().call(getOpenApi);
  const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
  const names = operations.map(({ operationId }) => operationId);

  expect(names.toSorted()).toEqual(
    [...new Set([...forAnyone, ...endpoints.map(({ name }) => name)])].toSorted(),
  );
  expect(
    new Set(
      operations
        .filter(({ security }) => security.length === 0)
        .map(({ operationId }) => operationId),
    ),
  ).toEqual(new Set(forAnyone));
  expect(
    paths['/api/v1/cards'].post.requestBody.content['application/json'].schema.required,
  ).toEqual(['cardType', 'title']);
});

test('each permission has one owner, and each setting has its texts', () => {
  expect(modules.flatMap(({ permissions = {} }) => Object.keys(permissions)).toSorted()).toEqual(
    grantablePermissions.toSorted(),
  );
  for (const { key } of modules.flatMap(({ settings = [] }) => settings))
    expect(english.settings).toHaveProperty([key, 'label']);
});
