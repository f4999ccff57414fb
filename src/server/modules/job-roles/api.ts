export { runTaxonomyImport } from './import-taxonomy.ts';
export { saveJobRoles } from './save-job-roles.ts';
export { createTaxonomyImport } from './taxonomy-imports.ts';
export { jobRoleNames } from './names.ts';
