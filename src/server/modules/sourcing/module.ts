import * as contract from '#contract/sourcing.ts';
import { route } from '#platform/http/route.ts';
import type { Module } from '#platform/module.ts';
import { inviteCandidates } from './invite-candidates.ts';
import { compareCandidates, listCandidates } from './list-candidates.ts';
import { addCandidateNote, deleteCandidateNote, listCandidateNotes } from './notes.ts';
import { getRecruiterView, setSourced } from './own-view.ts';
import { personalData } from './privacy.ts';
import { hidesNamesAtFirst, setNamesHidden } from './screening.ts';
import { setShortlisted } from './shortlist.ts';

export const sourcing: Module = {
  name: 'sourcing',
  personalData,
  settings: [hidesNamesAtFirst],
  routes: [
    route(contract.listCandidates, listCandidates),
    route(contract.compareCandidates, compareCandidates),
    route(contract.setNamesHidden, setNamesHidden),
    route(contract.setShortlisted, setShortlisted),
    route(contract.inviteCandidates, inviteCandidates),
    route(contract.listCandidateNotes, listCandidateNotes),
    route(contract.addCandidateNote, addCandidateNote),
    route(contract.deleteCandidateNote, deleteCandidateNote),
    route(contract.getRecruiterView, getRecruiterView),
    route(contract.setSourced, setSourced),
  ],
};
