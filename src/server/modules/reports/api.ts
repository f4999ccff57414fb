export { scheduleReport } from './mail-reports.ts';
export { createReport } from './save-report.ts';
export { shareReport } from './share-report.ts';
