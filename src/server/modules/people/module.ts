import type { Module } from '#platform/module.ts';
import { applyImportJob, previewImportJob } from './import/background.ts';
import { importRoutes } from './import/routes.ts';
import { routes } from './routes.ts';

export const people: Module = {
  name: 'people',
  permissions: { MANAGE_PEOPLE: 'admin', MANAGE_ROLES: 'org_admin' },
  routes: [...routes, ...importRoutes],
  jobs: [previewImportJob, applyImportJob],
};
