import { z } from 'zod';
import { limits } from '#rules/limits.ts';
import { id, idParam, named, nothing, pageOf, requiredText, searching, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { level } from './skills.ts';

/** A passage in pieces, of which the marked ones are the words behind a suggestion. */
const excerpt = z.array(z.object({ text: z.string(), isMarked: z.boolean() }));
export type Excerpt = z.output<typeof excerpt>;

const skill = named.extend({ source: z.string().nullable() });

const source = z.enum(['cv', 'text', 'experience', 'title', 'role']);
export type StoredSource = Exclude<z.output<typeof source>, 'title' | 'role'>;

const ownSuggestion = z.object({
  skill,
  /** `role` means that the job title leads to a role which needs the skill. */
  source,
  /** The file, the work experience or the role. */
  originName: z.string().nullable(),
  excerpt,
});
export type OwnSuggestion = z.output<typeof ownSuggestion>;

/** `found` counts all the skills in the text, and `added` those that were not yet held, suggested or dismissed. */
const outcome = z.object({ found: z.int(), added: z.int() });
export type SuggestionOutcome = z.output<typeof outcome>;

const own = { access: ['ADD_SKILLS'], feature: 'core' } as const;

export const listMySuggestions = endpoint({
  ...own,
  name: 'listMySuggestions',
  summary: 'Skills that one may have, with the words behind each. None counts until it is accepted',
  method: 'GET',
  path: '/api/v1/me/skill-suggestions',
  input: nothing,
  output: z.object({ items: z.array(ownSuggestion), dismissedCount: z.int() }),
});

export const suggestFromCv = endpoint({
  ...own,
  name: 'suggestFromCv',
  summary: 'Suggest skills from a CV in PDF or docx. The file is not kept',
  method: 'POST',
  path: '/api/v1/me/skill-suggestions/cv',
  isUpload: true,
  input: z.object({ name: requiredText(255) }),
  output: outcome,
});

export const suggestFromPastedText = endpoint({
  ...own,
  name: 'suggestFromPastedText',
  summary: 'Suggest skills from a text about oneself',
  method: 'POST',
  path: '/api/v1/me/skill-suggestions/text',
  input: z.object({ text: requiredText(limits.detectionText) }),
  output: outcome,
});

export const acceptSuggestion = endpoint({
  ...own,
  name: 'acceptSuggestion',
  summary: 'Accept a suggested skill, which declares it at this level',
  method: 'POST',
  path: '/api/v1/me/skill-suggestions/{skillId}/acceptance',
  input: z.object({ skillId: idParam, level }),
  output: nothing,
});

export const dismissSuggestions = endpoint({
  ...own,
  name: 'dismissSuggestions',
  summary: 'Never be suggested these skills again',
  method: 'POST',
  path: '/api/v1/me/dismissed-skills',
  input: z.object({ skillIds: z.array(id).min(1).max(limits.pageSize) }),
  output: nothing,
});

export const listDismissedSkills = endpoint({
  ...own,
  name: 'listDismissedSkills',
  summary: 'The suggestions that one has dismissed, latest first',
  method: 'GET',
  path: '/api/v1/me/dismissed-skills',
  input: z.object(searching),
  output: pageOf(named),
});

export const restoreSuggestion = endpoint({
  ...own,
  name: 'restoreSuggestion',
  summary: 'Take back a dismissal',
  method: 'DELETE',
  path: '/api/v1/me/dismissed-skills/{skillId}',
  input: z.object({ skillId: idParam }),
  output: nothing,
});

/** What a text describes, such as a `card`. The caller must be able to edit it. */
const subject = z.object({ type: requiredText(40), id });
export type Subject = z.output<typeof subject>;

export const detectSkills = endpoint({
  name: 'detectSkills',
  summary: 'Find skills in a title and a text or HTML, best first. Nothing is stored',
  method: 'POST',
  path: '/api/v1/skill-detections',
  access: 'signed-in',
  feature: 'core',
  input: z.object({
    title: text(limits.searchText).default(''),
    text: text(limits.detectionText).default(''),
    /** Leaves out the skills that were dismissed for it. */
    subject: subject.optional(),
  }),
  output: z.object({ items: z.array(z.object({ skill, excerpt })) }),
});

export const dismissDetectedSkill = endpoint({
  name: 'dismissDetectedSkill',
  summary: 'Never suggest this skill again for a card or other subject',
  method: 'POST',
  path: '/api/v1/skill-detections/dismissals',
  access: 'signed-in',
  feature: 'core',
  input: z.object({ subject, skillId: id }),
  output: nothing,
});
