import type { CardFields } from '#contract/authoring.ts';
import { defaultImageUrl } from '#rules/media.ts';

export interface SampleCard extends Pick<
  CardFields,
  'cardType' | 'title' | 'summary' | 'body' | 'url' | 'durationMinutes'
> {
  /** As `parseSkillLevels` reads them. */
  teaches: string;
}

/** One of the default images, as a cover. */
export const pattern = (number: number) => ({
  source: 'library' as const,
  url: defaultImageUrl(number),
});

/** A short lesson: the idea, the points to remember, and something to try. */
export function article(
  title: string,
  teaches: string,
  idea: string,
  points: string[],
  exercise: string,
): SampleCard {
  const body = `<p>${idea}</p><h2>In practice</h2><ul>${points.map((point) => `<li><p>${point}</p></li>`).join('')}</ul><h2>Try it</h2><p>${exercise}</p>`;
  // The time includes the exercise.
  return {
    cardType: 'article',
    title,
    teaches,
    body,
    summary: '',
    url: null,
    durationMinutes: 10,
  };
}

export function link(
  title: string,
  teaches: string,
  url: string,
  durationMinutes: number,
  summary: string,
): SampleCard {
  return { cardType: 'link', title, teaches, url, durationMinutes, summary, body: '' };
}
