export { findOwnFile, storeImportFile, withFile } from './import-files.ts';
export { removeFile } from './remove-files.ts';
export type { StoredFile } from './tables.ts';
