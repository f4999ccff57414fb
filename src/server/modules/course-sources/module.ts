import * as contract from '#contract/course-sources.ts';
import type { CardKind } from '#modules/content/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { found } from '#platform/problem.ts';
import {
  confirmExternalCourse,
  getExternalCourse,
  selectCourses,
  updateExternalProgress,
} from './external-progress.ts';
import { importCatalogueJob, startCatalogueImport } from './import-catalogue.ts';
import { previewCatalogue } from './plan-catalogue.ts';
import { pushRoute } from './push-route.ts';
import { createPushKey, createSource, listSources, removeSource, updateSource } from './sources.ts';
import { forgetWithdrawal, withdrawCoursesJob } from './withdraw-courses.ts';

const externalCourse: CardKind = {
  type: 'external_course',
  async publish(ctx, cardId) {
    found(
      await selectCourses(ctx).where('cardId', '=', cardId).executeTakeFirst(),
      'notFromCatalogue',
    );
  },
};

export const courseSources: Module = {
  name: 'course-sources',
  permissions: { MANAGE_COURSE_SOURCES: 'admin' },
  routes: [
    route(contract.listCourseSources, listSources),
    route(contract.createCourseSource, createSource),
    route(contract.updateCourseSource, updateSource),
    route(contract.deleteCourseSource, removeSource),
    route(contract.createPushKey, createPushKey),
    route(contract.previewCatalogue, previewCatalogue),
    route(contract.importCatalogue, startCatalogueImport),
    route(contract.getExternalCourse, getExternalCourse),
    route(contract.confirmExternalCourse, confirmExternalCourse),
    route(contract.updateExternalProgress, updateExternalProgress),
  ],
  protocolRoutes: [pushRoute],
  cardKinds: [externalCourse],
  jobs: [importCatalogueJob, withdrawCoursesJob],
  subscriptions: [forgetWithdrawal],
};
