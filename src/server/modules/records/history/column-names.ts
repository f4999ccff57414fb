import { Problem } from '#platform/problem.ts';
import { checkUses, columnFinder, withEach } from '#platform/tabular/columns.ts';
import { historyFields, type HistoryField, type HistoryUse } from '#rules/history-import.ts';

const employee = ['employee', 'emp', 'staff', 'personnel', 'worker', 'person', 'payroll'];
const learner = ['learner', 'student', 'trainee', 'participant', 'user'];
const course = [
  'course',
  'training',
  'learning',
  'item',
  'learning item',
  'learning object',
  'lo',
  'content',
  'card',
  'activity',
  'module',
  'class',
  'offering',
];
const number = ['id', 'number', 'num', 'no', 'nr', '#', 'code'];
const mail = ['email', 'email address', 'mail'];
const completed = ['completion', 'completed', 'complete', 'finish', 'finished', 'passed'];
const measured = ['credit', 'cpd', 'cpe', 'training', 'learning', 'contact', 'total', 'duration'];

/** The names that learning systems and people give each column, the least doubtful first. */
const usualNames: Record<HistoryField, string[]> = {
  employee_id: [
    ...withEach(employee, number),
    'emplid',
    'personalnummer',
    'matricule',
    'id empleado',
    'id number',
    ...withEach(learner, number),
    'username',
    'login',
  ],
  email: [
    ...withEach(['work', ...employee, ...learner], mail),
    ...mail,
    'e-mail-adresse',
    'adresse e-mail',
    'courriel',
    'correo',
    'correo electronico',
  ],
  course_title: [
    ...withEach(course, ['title', 'name', 'full name']),
    ...course,
    'title',
    'kurs',
    'kurstitel',
    'schulung',
    'cours',
    'formation',
    'curso',
  ],
  course_id: [
    'slug',
    ...withEach(course, ['slug', ...number, 'id number', 'short name', 'reference']),
    'external id',
    'kursnummer',
  ],
  completed_at: [
    ...withEach(completed, ['date', 'on', 'at', 'time', 'date/time', 'timestamp']),
    ...withEach(['date', 'date of', 'time'], completed),
    ...withEach(['course', 'transcript', 'training'], ['completion date', 'completed date']),
    'date taken',
    'date attended',
    'training date',
    'abschlussdatum',
    'abgeschlossen am',
    "date d'achevement",
    'date de fin',
    'fecha de finalizacion',
    'completed',
    'date',
    'datum',
    'fecha',
  ],
  status: [
    ...withEach(['completion', 'transcript', 'enrolment', 'enrollment', ...course], ['status']),
    'status',
    'outcome',
    'statut',
    'estado',
  ],
  score: [
    ...withEach(
      ['final', 'transcript', 'test', 'quiz', 'assessment', 'course'],
      ['score', 'grade'],
    ),
    'score',
    'grade',
    'mark',
    'punktzahl',
    'puntuacion',
  ],
  // A bare `Duration` could be in any unit, so it is left for the administrator to map.
  hours: [
    ...withEach(measured, ['hours', 'hrs', 'in hours', 'h']),
    'hours',
    'hrs',
    'credits',
    'credit',
    'credits earned',
    'stunden',
    'heures',
    'horas',
  ],
  minutes: [...withEach(measured, ['minutes', 'mins', 'min', 'in minutes']), 'minutes', 'minuten'],
  expires_on: [
    ...withEach(
      ['expiry', 'expiration', 'certificate expiry', 'certificate expiration'],
      ['date', ''],
    ),
    'expires',
    'expires on',
    'expires at',
    'valid until',
    'valid to',
    'valid through',
    'gultig bis',
    "date d'expiration",
    'fecha de caducidad',
  ],
};

const finder = columnFinder(historyFields, usualNames);

export const { isKnownColumn } = finder;

export const suggestUses = (columns: readonly string[]): HistoryUse[] =>
  finder.fieldsOf(columns).map((field) => field ?? 'ignore');

/** Refuses a mapping under which no row could be read. */
export function checkHistoryUses(columns: readonly string[], uses: readonly HistoryUse[]): void {
  checkUses(columns, uses);
  const listed = { columns: columns.filter(Boolean).slice(0, 30).join(', ') };
  if (!uses.includes('course_title') && !uses.includes('course_id'))
    throw new Problem('noCourseColumn', listed);
  if (!uses.includes('completed_at')) throw new Problem('noDateColumn', listed);
}
