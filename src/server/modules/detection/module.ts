import * as contract from '#contract/detection.ts';
import * as titles from '#contract/job-titles.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { cardSubject, detectSkills, dismissDetectedSkill } from './detect-skills.ts';
import { readDocument } from './documents/read-document.ts';
import { followMerges } from './follow-merges.ts';
import {
  acceptSuggestion,
  dismissSuggestions,
  listDismissedSkills,
  listMySuggestions,
  restoreSuggestion,
  suggestFromText,
} from './own-suggestions.ts';
import { personalData } from './privacy.ts';
import { applyMappingsJob, followTitles } from './titles/apply-mappings.ts';
import { listJobTitles, searchRolesForTitle } from './titles/list-titles.ts';
import { confirmClearTitles, mapJobTitles } from './titles/map-titles.ts';

export const detection: Module = {
  name: 'detection',
  personalData,
  suggestionSubjects: [cardSubject],
  routes: [
    route(contract.listMySuggestions, listMySuggestions),
    route(contract.suggestFromCv, async (ctx, { name }, { upload }) =>
      suggestFromText(ctx, {
        personId: ctx.actor.id,
        source: 'cv',
        originName: name,
        text: await readDocument(upload),
      }),
    ),
    route(contract.suggestFromPastedText, (ctx, { text }) =>
      suggestFromText(ctx, { personId: ctx.actor.id, source: 'text', originName: null, text }),
    ),
    route(contract.acceptSuggestion, acceptSuggestion),
    route(contract.dismissSuggestions, dismissSuggestions),
    route(contract.listDismissedSkills, listDismissedSkills),
    route(contract.restoreSuggestion, restoreSuggestion),
    route(contract.detectSkills, detectSkills),
    route(contract.dismissDetectedSkill, dismissDetectedSkill),
    route(titles.listJobTitles, listJobTitles),
    route(titles.searchRolesForTitle, searchRolesForTitle),
    route(titles.mapJobTitles, mapJobTitles),
    route(titles.confirmClearTitles, confirmClearTitles),
  ],
  jobs: [applyMappingsJob],
  subscriptions: [followMerges, followTitles],
};
