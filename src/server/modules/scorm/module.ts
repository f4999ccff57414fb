import * as results from '#contract/scorm-results.ts';
import * as contract from '#contract/scorm.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { contentUrl } from '#platform/own-urls.ts';
import { completeAbandoned, followRule } from './complete-attempt.ts';
import { importPackage, unpackPackage, unpackWhenScanned } from './import-package.ts';
import { scormKind } from './kind.ts';
import { launchScorm, previewScorm } from './launch.ts';
import { personalData } from './privacy.ts';
import { getScormCard } from './read-card.ts';
import { getScormImport, getScormPackage, listScormImports } from './read-imports.ts';
import { getScormAttempt, listScormCalls } from './reports/attempt.ts';
import { listScormAttempts } from './reports/attempts.ts';
import { exportScormAttempts } from './reports/export.ts';
import { getScormResults } from './reports/figures.ts';
import { resetScormAttempt } from './reset-attempt.ts';
import { saveRoute } from './save-attempt.ts';
import { fileRoute } from './serve-file.ts';
import { tidyUp } from './tidy-up.ts';

export const scorm: Module = {
  name: 'scorm',
  personalData,
  routes: [
    route(contract.importScormPackage, async (ctx, input) =>
      getScormImport(ctx, await importPackage(ctx, input)),
    ),
    route(contract.getScormImport, getScormImport),
    route(contract.listScormImports, listScormImports),
    route(contract.getScormPackage, getScormPackage),
    route(contract.previewScorm, previewScorm),
    route(contract.getScormCard, getScormCard),
    route(contract.launchScorm, launchScorm),
    route(results.getScormResults, getScormResults),
    route(results.listScormAttempts, listScormAttempts),
    route(results.exportScormAttempts, exportScormAttempts),
    route(results.getScormAttempt, getScormAttempt),
    route(results.listScormCalls, listScormCalls),
    route(results.resetScormAttempt, resetScormAttempt),
  ],
  contentRoutes: [fileRoute, saveRoute],
  cardKinds: [scormKind],
  jobs: [unpackPackage, tidyUp, completeAbandoned],
  subscriptions: [unpackWhenScanned, followRule],
  pageSources: async ({ services, org }) => ({
    'frame-src': [contentUrl(services.config, org).origin],
  }),
};
