import * as contract from '#contract/records.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { correctCompletion, voidCompletion } from './correct-completion.ts';
import { getCredits, listRecordHolders } from './credits.ts';
import { forgetRowsJob, historyStepJob } from './history/background.ts';
import { historyRoutes } from './history/routes.ts';
import { recordChanged } from './notices.ts';
import { personalData } from './privacy.ts';
import { getCompletion } from './read-completion.ts';
import { recordByHand } from './record-by-hand.ts';
import { listRecordableCards } from './recordable-cards.ts';
import { recordSettings } from './settings.ts';
import { downloadTranscriptCsv } from './transcript-csv.ts';
import { downloadTranscriptPdf } from './transcript-pdf.ts';
import { getTranscript } from './transcript.ts';

export const records: Module = {
  name: 'records',
  personalData,
  settings: recordSettings,
  routes: [
    route(contract.getTranscript, getTranscript),
    route(contract.downloadTranscriptCsv, downloadTranscriptCsv),
    route(contract.downloadTranscriptPdf, downloadTranscriptPdf),
    route(contract.getCredits, getCredits),
    route(contract.listRecordHolders, listRecordHolders),
    route(contract.getCompletion, getCompletion),
    route(contract.correctCompletion, correctCompletion),
    route(contract.voidCompletion, voidCompletion),
    route(contract.recordByHand, recordByHand),
    route(contract.listRecordableCards, listRecordableCards),
    ...historyRoutes,
  ],
  jobs: [historyStepJob, forgetRowsJob],
  notifications: [recordChanged],
};
