import { z } from 'zod';
import { catalogueReasons, type CatalogueReason } from '#rules/catalogues.ts';
import { isWebAddress } from '#rules/paths.ts';
import { openTo } from '#rules/standing.ts';
import { failure, id, idParam, instant, messageParams, nothing, text, title } from './common.ts';
import { endpoint } from './endpoint.ts';
import { progress } from './learning.ts';

/** Who says that a course is done: the learner, the source when it is asked, or the source by itself. */
export const trackings = ['self', 'fetch', 'push'] as const;
export type Tracking = (typeof trackings)[number];

const counts = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  rejected: z.int(),
  /** Published courses of this source that the file does not list. */
  absent: z.int(),
});
export type CatalogueCounts = z.output<typeof counts>;

const source = z.object({
  id,
  name: z.string(),
  tracking: z.enum(trackings),
  progressUrl: z.string(),
  hasToken: z.boolean(),
  hasPushKey: z.boolean(),
  courses: z.int(),
  version: z.int(),
  latestImport: z
    .object({
      state: z.enum(['running', 'done', 'failed']),
      percent: z.int(),
      counts: counts.nullable(),
      failure: failure.nullable(),
      startedAt: instant,
    })
    .nullable(),
});
export type CourseSource = z.output<typeof source>;

const sourceFields = z
  .object({
    name: title(100),
    tracking: z.enum(trackings).default('self'),
    /** For `fetch`. It holds `{course}`, and `{email}` or `{employeeId}`. */
    progressUrl: text(2000).default(''),
    /** Sent to that address as a bearer token. Null keeps the stored one while the host stays the same. */
    token: text(2000)
      .regex(/^[ -~]*$/)
      .nullable()
      .default(null),
  })
  .refine(
    ({ tracking, progressUrl: url }) =>
      tracking !== 'fetch' ||
      (isWebAddress(url) &&
        !new URL(url).host.includes('{') &&
        url.includes('{course}') &&
        /\{(email|employeeId)\}/.test(url)),
    { path: ['progressUrl'], error: 'progressUrl' },
  );
export type SourceFields = z.output<typeof sourceFields>;

// A source hears who is learning and can complete courses for anyone, which is more than a curator may do.
const managing = { access: ['MANAGE_COURSE_SOURCES'], feature: 'core' } as const;
const oneSource = z.object({ id: idParam });

export const listCourseSources = endpoint({
  ...managing,
  name: 'listCourseSources',
  summary: 'The outside providers whose courses are in the library',
  method: 'GET',
  path: '/api/v1/course-sources',
  input: nothing,
  output: z.object({ items: z.array(source) }),
});

export const createCourseSource = endpoint({
  ...managing,
  name: 'createCourseSource',
  summary: 'Add a provider of courses',
  method: 'POST',
  path: '/api/v1/course-sources',
  status: 201,
  input: sourceFields,
  output: source,
});

export const updateCourseSource = endpoint({
  ...managing,
  name: 'updateCourseSource',
  summary: 'Rename a source, or change how its progress arrives',
  method: 'PUT',
  path: '/api/v1/course-sources/{id}',
  input: sourceFields.safeExtend({ id: idParam, version: z.int32() }),
  output: source,
});

export const deleteCourseSource = endpoint({
  ...managing,
  name: 'deleteCourseSource',
  summary: 'Remove a source, and archive its courses. Completions are kept',
  method: 'DELETE',
  path: '/api/v1/course-sources/{id}',
  input: oneSource,
  output: nothing,
});

export const createPushKey = endpoint({
  ...managing,
  name: 'createPushKey',
  summary:
    'Make the key with which a source reports progress. It is shown once, and replaces the last',
  method: 'POST',
  path: '/api/v1/course-sources/{id}/push-key',
  standings: openTo.inPerson,
  input: oneSource,
  output: z.object({ key: z.string(), url: z.string() }),
});

const remark = z.object({
  row: z.int(),
  column: z.string(),
  code: z.enum(
    Object.keys(catalogueReasons).filter((key): key is CatalogueReason => key in catalogueReasons),
  ),
  params: messageParams,
  /** The whole row is left out, and not only this value. */
  isRejected: z.boolean(),
});
export type CatalogueRemark = z.output<typeof remark>;

const catalogue = oneSource.extend({ fileId: id });

export const previewCatalogue = endpoint({
  ...managing,
  name: 'previewCatalogue',
  summary: 'What importing an uploaded table of courses would do',
  method: 'POST',
  path: '/api/v1/course-sources/{id}/catalogue-preview',
  input: catalogue,
  output: z.object({
    counts,
    unusedColumns: z.array(z.string()),
    /** The first 200, with rejected rows first. */
    remarks: z.array(remark),
    remarksTotal: z.int(),
  }),
});

export const importCatalogue = endpoint({
  ...managing,
  name: 'importCatalogue',
  summary: 'Import an uploaded table of courses in the background',
  method: 'POST',
  path: '/api/v1/course-sources/{id}/catalogue-import',
  status: 202,
  input: catalogue.extend({ archivesAbsent: z.boolean().default(false) }),
  output: source,
});

export const getExternalCourse = endpoint({
  name: 'getExternalCourse',
  summary: 'Where an external course is taken, and how its progress arrives',
  method: 'GET',
  path: '/api/v1/cards/{id}/external-course',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.anyProxy,
  input: z.object({ id: idParam }),
  output: z.object({
    eclId: z.string(),
    eclSourceTypeName: z.string(),
    tracking: z.enum(trackings),
    launchUrl: z.string(),
  }),
});

const taking = {
  method: 'POST',
  access: 'signed-in',
  feature: 'core',
  standings: openTo.inOwnName,
  output: progress,
} as const;

export const confirmExternalCourse = endpoint({
  ...taking,
  name: 'confirmExternalCourse',
  summary: 'Say that one has finished an external course whose source leaves that to the learner',
  path: '/api/v1/cards/{id}/external-course/completion',
  input: z.object({ id: idParam }),
});

export const updateExternalProgress = endpoint({
  ...taking,
  name: 'updateExternalProgress',
  summary: 'Have the server ask a course’s source how far one is',
  path: '/api/v1/user_courses/progress_update',
  input: z.object({ user_id: idParam, ecl_id: text(300) }),
});
