import { columnFinder, withEach } from '#platform/tabular/columns.ts';
import { vacancyColumns, type VacancyColumn } from '#rules/vacancy-import.ts';

const vacancy = ['vacancy', 'requisition', 'job requisition', 'req', 'posting', 'job', 'position'];

/** The names that recruiting systems and people give each column, the least doubtful first. */
const usualNames: Record<VacancyColumn, string[]> = {
  reference: [
    'reference',
    ...withEach(vacancy, ['reference', 'ref', 'id', 'number', 'no', '#']),
    'ref',
    'referenz',
    'referencia',
    'id',
  ],
  title: ['title', ...withEach(vacancy, ['title', 'name']), 'vacancy', 'titel', 'titre', 'titulo'],
  job_role: ['job role', 'role', 'job profile'],
  description: ['description', ...withEach(vacancy, ['description']), 'beschreibung', 'summary'],
  required_skills: ['required skills', 'essential skills', 'must have', 'skills'],
  optional_skills: ['optional skills', 'desirable skills', 'preferred skills', 'nice to have'],
  locations: ['locations', 'location', 'primary location', 'site', 'office', 'standort'],
  departments: ['departments', 'department', 'units', 'unit', 'division', 'abteilung'],
  owners: ['owners', 'owner', 'recruiter', 'recruiter email', 'hiring manager email'],
  positions: ['positions', 'openings', 'number of openings', 'number of positions', 'headcount'],
  workplace_model: ['workplace model', 'workplace', 'workplace type', 'work model'],
  job_type: ['job type', 'employment type', 'contract type', 'contract'],
  schedule: ['schedule', 'time type', 'working time'],
  level: ['level', 'job level', 'grade'],
  career_track: ['career track', 'track'],
  opens_on: ['opens on', 'opens', 'opening date', 'open date', 'posting date'],
  application_deadline: ['application deadline', 'deadline', 'apply by'],
  closes_on: ['closes on', 'closes', 'closing date', 'close date'],
  start_date: ['start date', 'starts on', 'target start date', 'start'],
  time_zone: ['time zone'],
  apply_url: ['apply url', 'application url', 'apply link', 'application link', 'url', 'link'],
  certificate: ['certificate', 'required certificate'],
  status: ['status', ...withEach(vacancy, ['status']), 'state'],
};

export const { isKnownColumn, fieldsOf } = columnFinder(vacancyColumns, usualNames);
