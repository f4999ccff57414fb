import * as contract from '#contract/reports.ts';
import { flag } from '#modules/org/api.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { getReportCatalogue } from './catalogue.ts';
import { listReportChoices } from './choices.ts';
import { downloadReportCsv, downloadReportXlsx } from './download-report.ts';
import { reportDue, scheduleReport, sendDueReports } from './mail-reports.ts';
import { personalData } from './privacy.ts';
import { getReport, listReports } from './read-reports.ts';
import { countReport, runReport } from './run-report.ts';
import { createReport, deleteReport, updateReport } from './save-report.ts';
import { listReportReaders, reportShared, shareReport } from './share-report.ts';

export const reports: Module = {
  name: 'reports',
  personalData,
  settings: [flag('areReportsEnabled', 'reports', true)],
  notifications: [reportShared, reportDue],
  jobs: [sendDueReports],
  routes: [
    route(contract.getReportCatalogue, getReportCatalogue),
    route(contract.listReportChoices, listReportChoices),
    route(contract.runReport, runReport),
    route(contract.countReport, countReport),
    route(contract.listReports, listReports),
    route(contract.getReport, getReport),
    route(contract.createReport, createReport),
    route(contract.updateReport, updateReport),
    route(contract.deleteReport, deleteReport),
    route(contract.listReportReaders, listReportReaders),
    route(contract.shareReport, shareReport),
    route(contract.scheduleReport, scheduleReport),
    route(contract.downloadReportCsv, downloadReportCsv),
    route(contract.downloadReportXlsx, downloadReportXlsx),
  ],
};
