export { outlineOfRole } from './role-outline.ts';
export { createVacancy, setVacancyStatus } from './save-vacancy.ts';
