export { importCatalogue } from './import-catalogue.ts';
export { createSource } from './sources.ts';
