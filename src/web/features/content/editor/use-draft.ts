import { useDebouncedCallback } from '@mantine/hooks';
import { t } from 'i18next';
import { useRef, useState } from 'react';
import { updateCard, type CardDraft, type CardFields, type Release } from '#contract/authoring.ts';
import type { ProblemDocument } from '#contract/common.ts';
import type { Card } from '#contract/content.ts';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { call, problemOf } from '#web/lib/api.ts';
import { codedText, errorText } from '#web/lib/error-text.ts';
import { checkSession, queryClient } from '#web/lib/queries.ts';
import { isChangedAt } from './is-changed-at.ts';

const pauseMs = 800;

/** Errors that an edit anywhere in the same part can answer. */
const aboutNeighbours = new Set(['repeated', 'poolTooSmall', 'nothingScored']);

interface Failure {
  of: 'save' | 'publish';
  code: string | undefined;
  text: string;
}

function causeOf(error: unknown): string {
  const [first] = problemOf(error)?.errors ?? [];
  if (!first) return errorText(error);
  // "This is required" says nothing away from its field.
  return first.code === 'required'
    ? t('content.fillInMarked')
    : codedText('fieldErrors', first, first.message);
}

/** A card's fields while they are edited. They are saved after each pause in typing, one request at a time. */
export function useDraft(initial: CardDraft) {
  const [card, setCard] = useState(initial.card);
  const [fields, setFields] = useState(initial.fields);
  const [savedFields, setSavedFields] = useState(fields);
  const [errors, setErrors] = useState<ProblemDocument['errors']>([]);
  const [failure, setFailure] = useState<Failure>();
  // Requests wait their turn, so they read what is current then, and not what was when they were asked for.
  const now = useRef({ fields, savedFields, version: card.version });
  const refused = useRef<CardFields>(undefined);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  async function send(release: Release | undefined): Promise<Card | undefined> {
    const { fields: sent, version } = now.current;
    if (!release && sent === now.current.savedFields) return card;
    if (release) setErrors([]);
    try {
      const status = release ? 'published' : 'draft';
      const saved = await call(updateCard, { ...sent, ...release, id: card.id, version, status });
      Object.assign(now.current, { savedFields: sent, version: saved.version });
      setSavedFields(sent);
      setCard(saved);
      // A save that was already waiting when publishing was refused does not answer the refusal.
      if (release || sent !== refused.current) setFailure(undefined);
      void queryClient.invalidateQueries({ refetchType: 'none' });
      return saved;
    } catch (error) {
      checkSession(error);
      const problem = problemOf(error);
      refused.current = release && sent;
      setErrors(problem?.errors ?? []);
      setFailure({
        of: release ? 'publish' : 'save',
        code: problem?.code,
        text: causeOf(error),
      });
    }
  }

  /** Resolves to nothing if it failed. */
  function enqueue(release?: Release) {
    const turn = queue.current.then(() => send(release));
    queue.current = turn;
    return turn;
  }
  const saveSoon = useDebouncedCallback(() => void enqueue(), pauseMs);

  const set: PartEditorProps['set'] = (change) => {
    const changes = typeof change === 'function' ? change(now.current.fields) : change;
    const before = now.current.fields;
    const next: CardFields = { ...before, ...changes };
    now.current.fields = next;
    setFields(next);
    setErrors((all) =>
      all.filter(
        ({ field, code }) =>
          !isChangedAt(aboutNeighbours.has(code) ? field.replace(/\..*/, '') : field, before, next),
      ),
    );
    saveSoon();
  };

  return {
    card,
    fields,
    set,
    failure,
    isDirty: fields !== savedFields,
    errorAt: (path: string) => {
      const error = errors.find(({ field }) => field === path);
      return error && codedText('fieldErrors', error, error.message);
    },
    save: async () => (await enqueue()) !== undefined,
    publish: (release: Release) => enqueue(release),
    /** Saves over a version that someone else has saved. */
    saveOver: (version: number) => {
      Object.assign(now.current, { version, fields: { ...now.current.fields } });
      setFields(now.current.fields);
      void enqueue();
    },
  };
}

export type Draft = ReturnType<typeof useDraft>;
