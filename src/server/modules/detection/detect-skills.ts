import type * as contract from '#contract/detection.ts';
import type { CheckedInput } from '#contract/endpoint.ts';
import { findEditableCard } from '#modules/content/api.ts';
import type { Context } from '#platform/context.ts';
import { isAnyOf } from '#platform/db/sql.ts';
import { invalidField } from '#platform/problem.ts';
import { plainText, safeHtml } from '#platform/rich-text.ts';
import { dismiss, suggestibleSkills } from './dismissals.ts';
import { findSkills } from './find-skills.ts';

/** A kind of thing that has a description and skills. Dismissals are remembered for each one. */
interface SuggestionSubject {
  type: string;
  /** Refuses unless the actor may edit it. */
  checkEditable(ctx: Context, id: number): Promise<unknown>;
}

declare module '#platform/module.ts' {
  interface Module {
    suggestionSubjects?: SuggestionSubject[];
  }
}

export const cardSubject: SuggestionSubject = { type: 'card', checkEditable: findEditableCard };

const mostSuggested = 40;

async function checkSubject(ctx: Context, subject: contract.Subject): Promise<void> {
  const kind = ctx.services.modules
    .flatMap(({ suggestionSubjects = [] }) => suggestionSubjects)
    .find(({ type }) => type === subject.type);
  if (!kind) throw invalidField('subject', 'unknownItem');
  await kind.checkEditable(ctx, subject.id);
}

const isHtml = (text: string) => /<\/[a-z][a-z\d]*>/i.test(text);

const paragraphsOf = (text: string) =>
  isHtml(text)
    ? safeHtml(text)
        .split(/(?<=<\/(?:p|h\d|li|pre|t[hd])>|<br \/>)/)
        .map((html) => plainText(html))
    : [text];

export async function detectSkills(
  ctx: Context,
  { title, text, subject }: CheckedInput<typeof contract.detectSkills>,
) {
  if (subject) await checkSubject(ctx, subject);
  // The title says what the whole is about, so what it names comes first.
  const findings = [
    ...(await findSkills(ctx, title)),
    ...(await findSkills(ctx, paragraphsOf(text).join('\n\n'), { isDraft: Boolean(subject) })),
  ];
  const skills = await suggestibleSkills(ctx, subject)
    .select(['id', 'name', 'source'])
    .where(
      isAnyOf(
        'id',
        findings.map(({ skillId }) => skillId),
      ),
    )
    .execute();

  const unused = new Map(skills.map((skill) => [skill.id, skill]));
  const items = findings.flatMap(({ skillId, excerpt }) => {
    const skill = unused.get(skillId);
    unused.delete(skillId);
    return skill ? [{ skill, excerpt }] : [];
  });
  return { items: items.slice(0, mostSuggested) };
}

export async function dismissDetectedSkill(
  ctx: Context,
  { subject, skillId }: CheckedInput<typeof contract.dismissDetectedSkill>,
): Promise<void> {
  await checkSubject(ctx, subject);
  await dismiss(ctx, subject, [skillId]);
}
