import { everyoneId } from '../company/index.ts';

/**
 * SQL for the values that an address needs, in columns named as its fields. `about` names the subject, and `reader` is someone
 * who can read it when most cannot.
 */
type Subjects = string;

const any = (...subjects: Subjects[]) => subjects.map((one) => `(${one})`).join(' union all ');

/** The value of a column that most rows have. */
const commonest = (column: string, table: string) =>
  `(select ${column} from ${table} where ${column} is not null group by 1 order by count(*) desc, 1 limit 1)`;

const largest = (about: string, column: string, table: string, field = 'id') =>
  `select '${about}' as about, ${commonest(column, table)} as "${field}"`;

const newest = (table: string, columns = 'id') =>
  `select 'the newest' as about, ${columns} from ${table} order by id desc limit 1`;

const busiest = 'the busiest learner';

/** The limit on growth is for someone who has as much in either company. The administrator has posted every card in every channel. */
export const hasAsMuchInBoth = (path: string, asked: { about: string; readerId: number }) =>
  asked.about !== busiest &&
  !(asked.readerId === 1 && ['/me/channel-entries', '/me/data.zip'].includes(path));

/** Everyone has eight reports until the people run out. */
const employee = (share: number) =>
  `(select id from people where employee_id = (select lpad(floor(max(employee_id)::int * ${share})::text, 6, '0') from people where length(employee_id) = 6))`;
const persona = (name: string) => `(select id from people where email = '${name}@demo.test')`;
const top = `(select id from people where employee_id = '000001')`;
const manager = employee(0.1);
const member = `(select min(id) from people where manager_id = ${manager})`;

/** Those who are `spare` are asked only when none of the others gets an answer. */
export const readersSql = `
  select * from (values
    ('the administrator', 1, false), ('a member', ${member}, false), ('a line manager', ${manager}, false), ('the top manager', ${top}, false),
    ('the sample''s learner', ${persona('learner')}, false), ('the sample''s manager', ${persona('manager')}, false),
    ('the sample''s leader', ${persona('leader')}, true), ('the sample''s recruiter', ${persona('recruiter')}, true),
    ('the sample''s administrator', ${persona('admin')}, true)
  ) as reader (name, id, "isSpare")`;

const people = `
  select about, id, id as "personId", (select handle from profiles where person_id = id), 24 as "cardId" from (values
    ('a member', ${member}), ('the top manager', ${top}), ('the sample''s learner', ${persona('learner')}),
    ('${busiest}', ${commonest('person_id', 'completions')})
  ) as person (about, id)`;

/** Of each type, the card that most people have begun. */
const cardsOf = (...types: string[]) => `
  select distinct on (card_type) 'the most used ' || card_type as about, id, id as "cardId", author_id as reader from cards
  left join (select card_id as id, count(*) as begun from enrolments where card_id in (select id from cards where card_type in ('${types.join("', '")}')) group by 1) used using (id)
  where card_type in ('${types.join("', '")}') and status = 'published' order by card_type, begun desc nulls last, id`;

const campaign = `select 'a card that everyone is assigned' as about, 24 as id, 24 as "cardId"`;
const cardIn = (table: string, column = 'card_id') =>
  `select 'the most used' as about, id, author_id as reader from cards where id = ${commonest(column, table)}`;
const attemptIn = (table: string, field: string) => `
  select 'the newest' as about, card_id as id, attempt.id as "${field}", person_id as reader
  from ${table} attempt join enrolments on enrolments.id = enrolment_id order by attempt.id desc limit 1`;

const opportunity = (kind: string) => `
  select 'the ${kind} with most applications' as about, id, id as "opportunityId", id as "vacancyId", '${kind}' as type,
    (select min(person_id) from opportunity_owners where opportunity_id = id) as reader,
    slug, created_at as "createdAt", array[${member}, ${manager}, ${top}]::int[] as "candidatePeople"
  from ${commonest('opportunity_id', `applications join opportunities on opportunities.id = opportunity_id and kind = '${kind}'`)} as most (id) join opportunities using (id)`;

const role = `select 'the commonest role' as about, id, id as "roleId" from ${commonest('job_role_id', 'people')} as most (id)`;
const skill = `select 'the commonest skill' as about, id, id as "skillId" from ${commonest('skill_id', 'skill_evidence')} as most (id)`;
const everyone = `select 'the group of everyone' as about, ${everyoneId} as id, ${everyoneId} as "groupId"`;
const literal = (field: string, ...values: string[]) =>
  `select value as about, value as "${field}" from unnest(array['${values.join("', '")}']) value`;

/** The first whose pattern fits the path holds. Fields that are a choice from a list need no entry: each choice is asked. */
export const subjectsByPath: [RegExp, Subjects][] = [
  [
    /^\/(people|profiles|team\/(people|skill-reviews)|compliance\/people|privacy\/people)\/\{|^\/reliefs/,
    people,
  ],
  [/^\/cards\/\{id\}\/quiz\/attempts/, attemptIn('quiz_attempts', 'attemptId')],
  [/^\/cards\/\{id\}\/scorm\/attempts\//, attemptIn('scorm_attempts', 'attemptId')],
  [/^\/cards\/\{id\}\/project\/submissions\//, attemptIn('submissions', 'submissionId')],
  [/^\/cards\/\{id\}\/quiz/, cardsOf('quiz')],
  [/^\/cards\/\{id\}\/poll/, cardsOf('poll')],
  [/^\/cards\/\{id\}\/project/, cardsOf('project')],
  [/^\/cards\/\{id\}\/scorm/, cardsOf('scorm')],
  [/^\/cards\/\{id\}\/classes/, cardIn('classes')],
  [/^\/cards\/\{id\}\/stream/, `select status as about, card_id as id from streams`],
  [/^\/cards\/\{id\}\/external-course/, cardIn('external_courses')],
  [/^\/cards\/\{id\}\/evaluation/, cardIn('evaluation_answers')],
  [/^\/cards\/\{id\}\/playback/, cardsOf('video', 'audio')],
  [
    /^\/cards\/\{id\}\/certificate/,
    any(cardIn('certificates'), `select 'a card that everyone is assigned', 24, 1`),
  ],
  [
    /^\/cards\/|^\/me\/(outlines|assignments\/)/,
    any(`select *, 1 as reader from (${campaign}) card`, cardsOf('course', 'pathways', 'journey')),
  ],
  [
    /^\/public-cards/,
    `select 'a public card' as about, slug as id from cards where audience = 'public' limit 1`,
  ],
  [
    /^\/groups\/.*\/figures/,
    `select figure as about, "groupId", figure from (${everyone}) everyone, unnest(array['assigned', 'completions']) figure`,
  ],
  [/^\/groups\/\{groupId/, everyone],
  [
    /^\/groups\//,
    any(
      everyone,
      `select 'the group with most posts', id, id from ${commonest('group_id', 'group_posts')} as most (id)`,
    ),
  ],
  [
    /^\/channels\//,
    any(
      largest('the most followed', 'channel_id', 'channel_members'),
      largest('the fullest', 'channel_id', 'channel_cards'),
    ),
  ],
  [/^\/given-assignments\//, largest('a campaign for everyone', 'assignment_id', 'duties')],
  [/^\/(taxonomy\/|me\/)?skills\//, skill],
  [
    /^\/skills-graph$/,
    any(
      `select 'oneself' as about, 'person' as kind, null::bigint as id`,
      `select about, 'skill', id from (${skill}) skill`,
      `select about, 'role', id from (${role}) role`,
    ),
  ],
  [/^\/(taxonomy\/)?job-roles\/|^\/career\/paths/, role],
  [
    /^\/career\/items/,
    any(
      `select about, type, id from (${any(opportunity('job_vacancy'), opportunity('project'))}) item`,
      `select about, 'job_role', id from (${role}) role`,
      `select 'a mentor', 'mentorship', min(id) from mentors`,
    ),
  ],
  [/^\/vacancies\//, opportunity('job_vacancy')],
  [/^\/projects\//, opportunity('project')],
  [/^\/opportunities\//, any(opportunity('job_vacancy'), opportunity('project'))],
  [/^\/applications\//, newest('applications', 'id, person_id as reader')],
  [/^\/mentors\//, `select 'a mentor' as about, slug from mentors order by id limit 1`],
  [
    /^\/mentorships\//,
    `select 'the one with most meetings' as about, id, mentee_id as reader from mentorships where id = ${commonest('mentorship_id', 'mentorship_meetings')}`,
  ],
  [
    /^\/plans\//,
    `select 'the longest plan' as about, id, person_id as reader, step.role_id as "roleId", skill_id as "skillId" from plans join plan_skills step on plan_id = id where id = ${commonest('plan_id', 'plan_skills')} order by position, skill_id limit 1`,
  ],
  [/^\/checkins\//, newest('plan_shares', 'id, person_id as reader')],
  [/^\/rating-invitations\//, newest('rating_invitations', 'id, rater_id as reader')],
  [
    /^\/completions\//,
    newest(
      'completions where card_id in (select id from cards where course_id is null)',
      'id, person_id as reader',
    ),
  ],
  [/^\/certificates\//, newest('certificates', 'code, person_id as reader')],
  [
    /^\/classes\/|\/ilt\/launch/,
    `select distinct on (meeting_url is null) 'class ' || class_id as about, class_id as "classId", person_id as reader from class_seats join classes on classes.id = class_id order by meeting_url is null, starts_at desc`,
  ],
  [/^\/files\//, newest(`files where kind = 'image' and id in (select file_id from file_links)`)],
  [/^\/default-images\//, literal('number', '1')],
  [/^\/languages\//, literal('language', 'de')],
  [/^\/analytics\/figures/, literal('figure', 'headcount', 'completions', 'overdue')],
  [/\/signed_uploads$/, `select 'a file' as about, 'card' as object_type, 'file' as upload_type`],
  [
    /^\/access-roles\//,
    any(literal('key', 'member'), largest('the most held', 'role_key', 'person_roles', 'key')),
  ],
  [/^\/custom-fields\//, largest('the most filled in', 'field_id', 'custom_field_values')],
  [
    /^\/units\//,
    any(
      largest('the largest division', 'parent_id', 'org_units'),
      largest('the largest department', 'unit_id', 'people'),
    ),
  ],
  [/^\/people-imports\//, newest('people_imports')],
  [/^\/history-imports\//, newest('history_imports')],
  [/^\/taxonomy-imports\//, newest('taxonomy_imports')],
  [/^\/scorm\/imports\//, newest('scorm_imports', 'id, imported_by as reader')],
  [/^\/scorm\/packages\//, newest('scorm_packages', 'file_id as "fileId"')],
  [/^\/reports\/\{/, `select name as about, id, owner_id as reader from reports`],
  [/^\/outbox\//, newest('mails')],
  [/^\/sso-providers\//, newest('sso_providers')],
  [/^\/payments\//, newest('payments where paid_at is not null', 'id, person_id as reader')],
  [
    /^\/checkouts\//,
    newest('payments where reference is not null', 'reference, person_id as reader'),
  ],
  [/^\/destinations\//, newest('destinations')],
  [/^\/deliveries\//, newest('deliveries')],
  [/^\/extension-metadata/, newest('extensions', 'name as mfe_name, tenant as tms_name')],
];

/** Pages about one person, which should take no longer in a larger company. Searches among other things that begin `/me` are not. */
export const isAboutOnePerson = (path: string) =>
  /^\/me(\/|$)|^\/(people|profiles|team\/(people|skill-reviews)|compliance\/people|privacy\/people)\/\{|^\/(plans|checkins|applications|mentorships|certificates|completions|reliefs|rating-requests|rating-invitations)(\/|$)|\/match$/.test(
    path,
  ) && !/\/(candidates|peers|[a-z]+-choices)$/.test(path);

/** Why an endpoint cannot be timed here. Each is still asked, and is timed if it answers. */
export const untimed: Record<string, string> = {
  searchStockPhotos: 'It asks Unsplash.',
  getCheckout: 'It needs a checkout at Stripe.',
  getProvider: 'It needs an identity provider.',
  listLinkedAccounts: 'It needs an identity provider.',
  getDelivery: 'It needs an event to have been sent to a webhook.',
  launchClass: 'It answers only while an online class is on.',
  downloadSkippedRelations: 'The taxonomy is written as rows, so there is no import of one.',
  downloadTaxonomyRejections: 'The taxonomy is written as rows, so there is no import of one.',
  downloadRejectedHistory: 'The file of the sample’s import has expired.',
};
