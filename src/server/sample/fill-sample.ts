import { Readable } from 'node:stream';
import type { Persona } from '#contract/installation.ts';
import { refreshFacts } from '#modules/analytics/api.ts';
import { countPopular } from '#modules/feed/api.ts';
import { storeImportFile } from '#modules/files/api.ts';
import { hashPassword, setPassword } from '#modules/identity/api.ts';
import { saveJobRoles } from '#modules/job-roles/api.ts';
import { getProfile, importPeople, setJobRoles, setPersonRoles } from '#modules/people/api.ts';
import { saveSkills } from '#modules/skills/api.ts';
import type { Context } from '#platform/context.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { samplePassword } from './accounts.ts';
import { fillAccess } from './fill-access.ts';
import { fillAnalytics } from './fill-analytics.ts';
import { fillAssessments } from './fill-assessments.ts';
import { fillAssignments } from './fill-assignments.ts';
import { fillBilling } from './fill-billing.ts';
import { fillCareerPaths, fillFormerRoles } from './fill-career-paths.ts';
import { fillCareer, fillJobTerms } from './fill-career.ts';
import { fillCatalogue } from './fill-catalogue.ts';
import { fillCertificates } from './fill-certificates.ts';
import { fillChannels } from './fill-channels.ts';
import { fillClasses } from './fill-classes.ts';
import { fillCompliance } from './fill-compliance.ts';
import { fillDetection } from './fill-detection.ts';
import { fillDirectory } from './fill-directory.ts';
import { fillExtensions } from './fill-extensions.ts';
import { fillFeed } from './fill-feed.ts';
import { fillGates } from './fill-gates.ts';
import { fillGroups } from './fill-groups.ts';
import { fillIntegrations } from './fill-integrations.ts';
import { fillLearning } from './fill-learning.ts';
import { fillMedia } from './fill-media.ts';
import { fillMentorship } from './fill-mentorship.ts';
import { fillOutlines } from './fill-outlines.ts';
import { fillPassports } from './fill-passports.ts';
import { fillPlans } from './fill-plans.ts';
import { fillPrivacy } from './fill-privacy.ts';
import { fillProfiles } from './fill-profiles.ts';
import { fillProjects } from './fill-projects.ts';
import { fillProvisioning } from './fill-provisioning.ts';
import { fillRatings } from './fill-ratings.ts';
import { fillRecordings } from './fill-recordings.ts';
import { fillRecords } from './fill-records.ts';
import { fillReliefs } from './fill-reliefs.ts';
import { fillReports } from './fill-reports.ts';
import { fillScorm } from './fill-scorm.ts';
import { fillSearch } from './fill-search.ts';
import { fillSocial } from './fill-social.ts';
import { fillStreams } from './fill-streams.ts';
import { fillTaxonomyEdits } from './fill-taxonomy-edits.ts';
import { fillVacancies } from './fill-vacancies.ts';
import { makePeople, type SamplePerson } from './people.ts';
import { playEvents } from './play-events.ts';
import { seededRandom } from './random.ts';
import { sampleRoles } from './roles.ts';
import { daysAgo, dayIn, lookUp, type Sample } from './sample.ts';
import { skillDescriptions } from './skill-descriptions.ts';
import { relatedGroups, sampleSkills } from './skills.ts';

export const sampleOrganisation = { name: 'Fernhill Energy', timeZone: 'Europe/London' };

/** Nobody is a super admin: these accounts have a published password. */
const accessRoles: Partial<Record<Persona, string>> = {
  leader: 'curator',
  recruiter: 'marketplace_admin',
  admin: 'org_admin',
};

/** An imaginary maker of home energy systems, made through the same commands as real data. */
export async function fillSample(now: Context): Promise<void> {
  const ctx = daysAgo(now, 100);
  const random = seededRandom(20_240_521);
  const people = makePeople(random);

  await addTaxonomy(ctx);
  await fillJobTerms(ctx);
  await addPeople(ctx, people, now);

  const personId = lookUp(
    await ctx.db.selectFrom('people').select(['id', 'employeeId as name']).execute(),
  );
  const roleId = lookUp(
    await ctx.db.selectFrom('jobRoles').select(['id', 'title as name']).execute(),
  );
  const sample: Sample = {
    random,
    people: people
      .filter(({ status }) => status !== 'left')
      .map((person) => ({ ...person, id: personId(person.employeeId) })),
    skillId: lookUp(await ctx.db.selectFrom('skills').select(['id', 'name']).execute()),
  };

  await fillFormerRoles(now, sample, roleId);
  await setJobRoles(
    ctx,
    sample.people.map(({ id, role }) => ({ personId: id, jobRoleId: roleId(role) })),
  );
  await addAccounts(ctx, sample);
  await fillTaxonomyEdits(daysAgo(now, 90), sample);
  await fillCareerPaths(daysAgo(now, 80), roleId);
  await fillDirectory(now, sample);
  await fillDetection(ctx, sample);
  await fillSearch(now);
  await fillExtensions(now, sample);
  await fillProvisioning(now, sample);
  await fillAccess(now, sample);
  await fillPrivacy(now);
  await fillCatalogue(now, sample);
  await fillRecordings(now, sample);
  await fillMedia(now, sample);
  await fillStreams(now, sample);
  await fillRecords(now, sample);
  await fillCareer(now, sample);
  await playEvents(now, sample, [
    ...(await fillLearning(now, sample)),
    ...(await fillOutlines(now, sample)),
    ...(await fillGroups(now, sample)),
    ...(await fillAssessments(now, sample)),
    ...(await fillScorm(now, sample)),
    ...(await fillGates(now, sample)),
    ...(await fillClasses(now, sample)),
    ...(await fillCertificates(now, sample)),
    ...(await fillChannels(now, sample)),
    ...fillPassports(now, sample),
    ...fillReliefs(now, sample),
    ...fillRatings(now, sample),
    ...(await fillSocial(now, sample)),
    ...fillProjects(now, sample),
    ...(await fillMentorship(now, sample)),
    ...(await fillAssignments(now, sample)),
    ...(await fillCompliance(now, sample)),
    ...(await fillVacancies(now, sample)),
    ...fillPlans(now, sample),
    ...fillFeed(now, sample),
  ]);
  await countPopular.run(now, undefined);
  await fillAnalytics(now, sample);
  await fillProfiles(now, sample);
  await fillReports(now, sample);
  await fillBilling(now, sample);
  await fillIntegrations(now, sample);
  await refreshFacts.run(now, undefined);
}

async function addTaxonomy(ctx: Context): Promise<void> {
  const key = (kind: string, name: string) => `sample:${kind}:${name}`;
  const deadLinks = await saveSkills(ctx, {
    source: null,
    categories: [...new Set(sampleSkills.map(({ category }) => category))].map((name) => ({
      externalId: key('category', name),
      name,
    })),
    skills: sampleSkills.map(({ name, alternativeLabels }) => ({
      externalId: key('skill', name),
      name,
      description: skillDescriptions[name] ?? '',
      alternativeLabels,
    })),
    broader: sampleSkills.map(({ name, category }) => ({
      from: key('skill', name),
      to: key('category', category),
    })),
    related: relatedGroups.flatMap((group) =>
      group.flatMap((from, index) =>
        group.slice(index + 1).map((to) => ({ from: key('skill', from), to: key('skill', to) })),
      ),
    ),
  });

  const { skipped } = await saveJobRoles(ctx, {
    source: null,
    roles: sampleRoles.map(({ title, description, family }) => ({
      externalId: key('role', title),
      title,
      description,
      family,
      alternativeLabels: [],
    })),
    requirements: sampleRoles.flatMap(({ title, required, optional }) =>
      [...required, ...optional].map((skill) => ({
        from: key('role', title),
        to: key('skill', skill.name),
        level: skill.level,
        isRequired: required.includes(skill),
      })),
    ),
  });
  if (deadLinks.length + skipped.length > 0)
    throw new Error(`The sample names unknown skills: ${JSON.stringify([deadLinks, skipped])}`);
}

async function addPeople(ctx: Context, people: SamplePerson[], now: Context): Promise<void> {
  const header = [
    'Employee ID',
    'Name',
    'Email',
    'Job title',
    'Department',
    'Manager ID',
    'Location',
    'Time zone',
    'Hire date',
    'Status',
    'Contract',
  ];
  const rows = people.map((person) => [
    person.employeeId,
    person.name,
    person.email,
    person.role,
    person.department,
    person.managerId,
    person.location,
    person.zone,
    dayIn(now, -person.daysEmployed),
    person.status,
    person.daysEmployed % 9 === 0 ? 'Part time' : 'Full time',
  ]);
  const content = Readable.from(writeCsv(header, [rows]), { objectMode: false });

  const { rejected } = await importPeople(
    ctx,
    await storeImportFile(ctx, 'people.csv', { content, declaredSize: undefined }),
    { mapping: [['Contract', 'custom']] },
  );
  if (rejected.length > 0)
    throw new Error(`The sample's people were rejected: ${JSON.stringify(rejected)}`);
}

async function addAccounts(ctx: Context, { people }: Sample): Promise<void> {
  const passwordHash = await hashPassword(samplePassword);
  // The administrator comes first, because roles cannot be changed in an organisation that has none.
  for (const { id, persona } of people.toSorted(
    (a, b) => Number(b.persona === 'admin') - Number(a.persona === 'admin'),
  )) {
    if (!persona) continue;
    await setPassword(ctx, id, passwordHash);
    const role = accessRoles[persona];
    if (role)
      await setPersonRoles(ctx, {
        id,
        roles: [role],
        version: (await getProfile(ctx, id)).version,
      });
  }
}
