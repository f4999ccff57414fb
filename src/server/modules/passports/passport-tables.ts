import { listCertificates } from '#modules/certificates/api.ts';
import { findHeldSkills, listGoals, listLevels } from '#modules/skills/api.ts';
import type { UserContext } from '#platform/context.ts';
import { byName, isAnyOf } from '#platform/db/sql.ts';
import type { Cell } from '#platform/pdf/table.ts';
import type { Translator } from '#platform/translate.ts';
import { getPassport } from './read-passport.ts';

/** For one skill, strongest first, since a row must fit on a page. */
const mostEvidence = 5;

const written = (text: string, note?: string): Cell => ({ text, note, isWritten: true });

/** The printed passport's tables, each as its first heading and the rest. Empty ones are left out. */
export async function findPassportTables(
  ctx: UserContext,
  { text, language }: Translator,
  { timeZone, hasGoals }: { timeZone: string; hasGoals: boolean },
) {
  const days = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone: 'UTC' });
  const moments = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeZone });
  const months = new Intl.DateTimeFormat(language, {
    year: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
  const dayCell = (day: string | null): Cell => ({ text: day ? days.format(new Date(day)) : '' });
  const say = (key: string, params = {}) => text(`passport.${key}`, params);

  const levels = await listLevels(ctx);
  const levelName = (level: number) => levels[level - 1]?.name ?? '';
  const held = await findHeldSkills(ctx, ctx.actor.id);
  const heldIds = [...held].flatMap(([id, { level }]) => (level > 0 ? id : []));
  const skills = await ctx.db
    .selectFrom('skills')
    .select(['id', 'name', 'source'])
    .where(isAnyOf('id', heldIds))
    .orderBy(byName('name'))
    .execute();
  const { badges, credentials, experiences } = await getPassport(ctx);
  const certificates = await listCertificates(ctx, { page: 1, pageSize: 1000 });
  const goals = hasGoals ? (await listGoals(ctx)).items : [];

  function skillRow({ id, name }: (typeof skills)[number]): Cell[] {
    const { level = 0, evidence = [] } = held.get(id) ?? {};
    const lines = evidence
      .filter(({ status }) => status === 'counts')
      .toSorted((a, b) => b.level - a.level || Number(b.isVerified) - Number(a.isVerified))
      .slice(0, mostEvidence)
      .map((piece) =>
        [
          levelName(piece.level),
          say(`sources.${piece.isImported ? 'imported' : piece.source}`, {
            title: piece.origin?.name ?? '',
          }),
          moments.format(piece.recordedAt),
          ...(piece.isVerified ? [say('states.verified')] : []),
        ].join(' · '),
      );
    return [written(name), written(levelName(level)), { text: lines }];
  }

  const credentialRows = [
    ...certificates.items
      .filter(({ status }) => status === 'valid')
      .map(({ title, organisation, code, issuedOn, expiresOn }) => [
        written(title, `${organisation} · \u2066${code}\u2069`),
        dayCell(issuedOn),
        dayCell(expiresOn),
        { text: say('states.issuedHere') },
      ]),
    ...credentials
      .filter(({ state }) => state !== 'declined')
      .map(({ title, issuer, reference, issuedOn, expiresOn, isExpired, state, decidedBy }) => [
        written(title, reference ? `${issuer} · ${reference}` : issuer),
        dayCell(issuedOn),
        dayCell(expiresOn),
        {
          text: say(
            `states.${isExpired ? 'expired' : state === 'verified' ? state : 'unverified'}`,
          ),
          note: isExpired ? undefined : decidedBy?.name,
        },
      ]),
  ];

  const table = (widths: Record<string, number>, rows: Cell[][]) => ({
    rows,
    columns: Object.entries(widths).map(([key, width]) => ({
      heading: say(`columns.${key}`),
      width,
    })),
  });
  const tables = [
    table({ skill: 130, level: 75, evidence: 305 }, skills.map(skillRow)),
    table(
      { goal: 250, level: 130, wanted: 130 },
      goals.map(({ name, heldLevel, level }) =>
        [name, levelName(heldLevel), levelName(level)].map((cell) => written(cell)),
      ),
    ),
    table({ credential: 230, issued: 90, expires: 90, state: 100 }, credentialRows),
    table(
      { badge: 410, earned: 100 },
      badges.map(({ card, earnedAt }) => [written(card.title), { text: moments.format(earnedAt) }]),
    ),
    table(
      { experience: 380, period: 130 },
      experiences.map(({ title, employer, description, startedOn, endedOn }) => [
        // A row is never split between pages, so its lines are run together.
        written(`${title} · ${employer}`, description.replaceAll(/\s+/g, ' ')),
        {
          text: endedOn
            ? months.formatRange(new Date(startedOn), new Date(endedOn))
            : say('since', { month: months.format(new Date(startedOn)) }),
        },
      ]),
    ),
  ];
  return {
    tables: tables.filter(({ rows }) => rows.length > 0),
    sources: new Set(skills.flatMap(({ source }) => source ?? [])),
  };
}
