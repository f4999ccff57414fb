import { Readable } from 'node:stream';
import { createSource, importCatalogue } from '#modules/course-sources/api.ts';
import { storeImportFile } from '#modules/files/api.ts';
import { asPerson, type Context } from '#platform/context.ts';
import { writeCsv } from '#platform/tabular/write-csv.ts';
import { daysAgo, lookUp, type Sample } from './sample.ts';

const courses = [
  [
    '6.0001',
    'Introduction to Computer Science and Programming in Python',
    'https://ocw.mit.edu/courses/6-0001-introduction-to-computer-science-and-programming-in-python-fall-2016/',
    'Recorded lectures and problem sets for people who have never programmed.',
    'Python',
  ],
  [
    '18.05',
    'Introduction to Probability and Statistics',
    'https://ocw.mit.edu/courses/18-05-introduction-to-probability-and-statistics-spring-2022/',
    'Readings and exercises, from counting to confidence intervals.',
    'Statistics',
  ],
  [
    '2.627',
    'Fundamentals of Photovoltaics',
    'https://ocw.mit.edu/courses/2-627-fundamentals-of-photovoltaics-fall-2013/',
    'How solar cells work, where they lose energy, and how they are made.',
    '',
  ],
];

/** Free courses elsewhere, which learners mark as completed themselves. */
export async function fillCatalogue(now: Context, { people }: Sample): Promise<void> {
  const adminId = lookUp(people.map(({ id, persona }) => ({ id, name: persona })))('admin');
  const ctx = daysAgo(asPerson(now, adminId), 96);
  const { id } = await createSource(ctx, {
    name: 'MIT OpenCourseWare',
    tracking: 'self',
    progressUrl: '',
    token: null,
  });
  const table = writeCsv(['id', 'title', 'url', 'description', 'skills'], [courses]);
  const content = Readable.from(table, { objectMode: false });
  const file = await storeImportFile(ctx, 'catalogue.csv', { content, declaredSize: undefined });
  await importCatalogue(ctx, { id, fileId: file.id, archivesAbsent: false });
}
