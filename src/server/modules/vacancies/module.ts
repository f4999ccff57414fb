import * as contract from '#contract/vacancies.ts';
import { downloadVacancyTemplate, importVacancies } from '#contract/vacancy-import.ts';
import { findOpportunity } from '#modules/opportunities/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { closeDueVacancies } from './close-due.ts';
import { runImport } from './import/import-vacancies.ts';
import { writeTemplate } from './import/template.ts';
import { getVacancy, listManagedVacancies } from './read-vacancies.ts';
import { outlineOfRole } from './role-outline.ts';
import { createVacancy, deleteVacancy, setVacancyStatus, updateVacancy } from './save-vacancy.ts';

export const vacancies: Module = {
  name: 'vacancies',
  routes: [
    route(contract.getVacancy, getVacancy),
    route(contract.listManagedVacancies, listManagedVacancies),
    route(contract.getRoleOutline, (ctx, { id }) => outlineOfRole(ctx, id)),
    route(contract.createVacancy, createVacancy),
    route(contract.updateVacancy, updateVacancy),
    route(contract.setVacancyStatus, setVacancyStatus),
    route(contract.deleteVacancy, deleteVacancy),
    route(importVacancies, runImport),
    route(downloadVacancyTemplate, writeTemplate),
  ],
  jobs: [closeDueVacancies],
  suggestionSubjects: [
    {
      type: 'job_vacancy',
      checkEditable: (ctx, id) => findOpportunity(ctx, id, 'manage', 'job_vacancy'),
    },
  ],
};
