import { uploadImportFile } from '#contract/files.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { storeImportFile } from './import-files.ts';
import { removeExpiredFiles } from './remove-files.ts';

export const files: Module = {
  name: 'files',
  routes: [
    route(uploadImportFile, (ctx, { name }, { upload }) => storeImportFile(ctx, name, upload)),
  ],
  jobs: [removeExpiredFiles],
};
