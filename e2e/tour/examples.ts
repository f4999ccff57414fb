// The address that the tour gives each page whose path has parameters.
import { listAssignments } from '#contract/assignments.ts';
import { createCard } from '#contract/authoring.ts';
import { listCertificates } from '#contract/certificates.ts';
import { listChannels } from '#contract/channels.ts';
import { uploadImportFile } from '#contract/files.ts';
import { listGroupPosts } from '#contract/group-posts.ts';
import { listGroups } from '#contract/groups.ts';
import { listHistoryImports } from '#contract/history-import.ts';
import { listJobRoles } from '#contract/job-roles.ts';
import { listCardFilters, listCards } from '#contract/learning.ts';
import { searchMentors } from '#contract/mentors.ts';
import { listMentorships } from '#contract/mentorships.ts';
import { requestPasswordReset } from '#contract/passwords.ts';
import { createPeopleImport } from '#contract/people-import.ts';
import { addPerson, listPeople } from '#contract/people.ts';
import { getDevelopmentPlan, listPlans } from '#contract/plans.ts';
import { listAllProjects } from '#contract/projects.ts';
import { listReports } from '#contract/reports.ts';
import { listSkills } from '#contract/skills.ts';
import { createProvider } from '#contract/sso.ts';
import { listManagedVacancies } from '#contract/vacancies.ts';
import { listWebhooks } from '#contract/webhooks.ts';
import { linkMailedTo } from '../support/admin.ts';
import { api, expect } from '../support/test.ts';

/** The item of the sample that has exactly this name or title. */
async function named(admin, endpoint, q) {
  const { items } = await api(admin, endpoint, { q });
  const item = items.find(({ name, title }) => (title ?? name) === q);
  expect(item, `the sample has "${q}"`).toBeDefined();
  return item;
}

const aGroup = (admin) => named(admin, listGroups, 'New managers');
const cardCalled = (title) => async (admin) => (await named(admin, listCards, title)).slug;
const anArticle = cardCalled('Spot a phishing message');
const aLearner = async (admin) =>
  (await api(admin, listPeople, { q: 'learner@demo.test' })).items[0].id;
const anAssignment = async (admin) =>
  (await api(admin, listAssignments, { kind: 'recurring' })).items[0].id;
const aRole = async (admin) => (await named(admin, listJobRoles, 'Data Scientist')).id;
const aPlan = async (learner) => (await api(learner, listPlans)).items[0];
const aJourney = cardCalled('Four weeks to know Fernhill');
const aVacancy = async (admin) =>
  (await api(admin, listManagedVacancies, { q: 'Senior Data Analyst' })).items[0].slug;

/** What stands for the first parameter of the pages that start this way. A page that is missing here fails the tour. */
const examples = {
  '/admin/languages/:language': () => 'de',
  '/insights/:id': anArticle,
  '/insights/:id/quiz/results': cardCalled('Would you take the bait?'),
  '/insights/:id/scorm/results': cardCalled('Using ladders safely'),
  '/insights/:id/scorm/play': cardCalled('Working alone on site'),
  '/insights/:id/project/viewSubmissions': cardCalled('Redraw a chart that misleads'),
  '/insights/:id/vilt/view': cardCalled('Emergency first aid at work'),
  '/insights/:id/vilt/registeredusers': cardCalled('Emergency first aid at work'),
  '/video_streams/:id': cardCalled('Ask me anything: the year ahead'),
  '/insights/:id/evaluation': cardCalled('Working with raw meter data'),
  '/subscription-plans/:subscriptionSku': () => 'all-access',
  '/career/detail/job-role/:id': aRole,
  '/career/job-role/new/:baseRoleId': aRole,
  '/career/path/:roleId': aRole,
  '/career/detail/job-vacancy/:slug': aVacancy,
  '/sourcing/manage/vacancy/:slug': aVacancy,
  '/career/detail/project/:slug': async (admin) =>
    (await named(admin, listAllProjects, 'One definition of an active home')).slug,
  '/career/detail/mentorship/:slug': async (admin) =>
    (await named(admin, searchMentors, 'Ingrid Solberg')).slug,
  '/career/mentorship/mine/:id': async (_admin, visitor) =>
    (await api(visitor, listMentorships, { status: 'active' })).items[0].id,
  async '/career/plan/:roleId'(_admin, visitor) {
    const { role, id } = await aPlan(visitor);
    return `${role.id}/${id}`;
  },
  '/checkin/:conversationId': async (_admin, visitor) =>
    (await api(visitor, getDevelopmentPlan, await aPlan(visitor))).sharedActionPlans[0]
      .conversationId,
  '/skills-directory/:id': async (admin) => (await named(admin, listSkills, 'SQL')).id,
  '/admin/single-sign-on/:id': async (admin) =>
    (await api(admin, createProvider, { protocol: 'saml', name: `Provider ${Date.now()}` })).id,
  '/admin/deliveries/:id': async (admin) => (await api(admin, listWebhooks)).items[0].id,
  '/pathways/:id': cardCalled('First steps as a manager'),
  '/journey/:id': aJourney,
  '/journeys/:id': aJourney,
  '/curriculum-player/:id': cardCalled('Home energy for everyone'),
  '/one-player/:id': anArticle,
  '/reports/:id': async (admin) => (await named(admin, listReports, 'Who is overdue')).id,
  '/apps/:name': async () => 'study-planner',
  '/feed/:name': async () => 'recommended',
  '/discover/:provider': async (admin) =>
    encodeURIComponent((await api(admin, listCardFilters)).providers[0]),
  '/configure/homepage/:layoutId': async () => 'new',
  '/content/:filter': async () => 'mine',
  async '/mobile-insights/:id'(admin) {
    const card = { cardType: 'article', title: 'Visiting us', body: 'Sign in at reception.' };
    return (await api(admin, createCard, { ...card, audience: 'public', status: 'published' }))
      .slug;
  },
  '/admin/records/imports/:id': async (admin) =>
    (await api(admin, listHistoryImports)).items.at(-1).id,
  '/assignments/given/:id': anAssignment,
  '/admin/assignments/given/:id': anAssignment,
  '/admin/records/:personId': aLearner,
  '/manager-dashboard/learning/transcripts/:personId': aLearner,
  '/manager-dashboard/people/:personId': aLearner,
  '/skills-assessment/manager-rating-review/:personId': aLearner,
  '/verify/:code': async (admin) => (await api(admin, listCertificates)).items[0].code,
  '/me/:page': async () => 'overview',
  '/:handle': async () => '@daniel.reyes',
  '/forgot_password/changed/:token': async () => 'used',
  async '/forgot_password/confirm/:token'(admin) {
    const email = `tour-${Date.now()}@demo.test`;
    await api(admin, addPerson, { firstName: 'Tour', email });
    await api(admin, requestPasswordReset, { email });
    return (await linkMailedTo(admin, email)).split('/').at(-1);
  },
  '/channels/:filter': async () => 'suggested',
  '/channel/:slug': async (admin) => (await named(admin, listChannels, 'Working with data')).slug,
  '/teams/:slug': async (admin) => (await aGroup(admin)).slug,
  async '/admin/people/imports/:id'(admin) {
    const content = Buffer.from('Staff no,Name,Dept,Shoe size\n0042,"Roy, Hélène",Sales,39\n');
    const file = await api(admin, uploadImportFile, { name: 'people.csv', content });
    return (await api(admin, createPeopleImport, { fileId: file.id })).id;
  },
};

export async function addressOf(path, admin, visitor) {
  if (!path.includes(':')) return path;
  const start = path in examples ? path : /^.*?:\w+/.exec(path)[0];
  expect(Object.keys(examples)).toContain(start);
  // A player that is asked for a step it does not have goes to where the person left off.
  const address = path
    .replace(/:\w+(\?|\/\*)?/, await examples[start](admin, visitor))
    .replace(':tab', 'content')
    .replace(':section/edit', 'skills/edit')
    .replace('/:mode?', '')
    .replace('/:part?', '/content-layout')
    .replace('/:planId?', '')
    .replace('/:tenant?', '')
    .replace(':cardId', '0');
  if (!address.includes(':postId')) return address;
  const posts = await api(admin, listGroupPosts, { id: (await aGroup(admin)).id });
  return address.replace(':postId', posts.items[0].id);
}
