export { adoptJobRoles } from './adopt-roles.ts';
export { createJobRole, getManagedRole, updateJobRole } from './edit-job-role.ts';
export { runTaxonomyImport } from './import/import-taxonomy.ts';
export { saveJobRoles } from './save-job-roles.ts';
export { createTaxonomyImport } from './import/taxonomy-imports.ts';
export { jobRoleNames } from './names.ts';
export { jobFamilies, jobFamilyRenamed } from './job-families.ts';
export { addJobTerm } from './job-terms.ts';
