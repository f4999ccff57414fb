import { Readable } from 'node:stream';
import { sql } from 'kysely';
import { storeImportFile } from '#modules/files/api.ts';
import { createImport } from '#modules/people/import/inspect-file.ts';
import { beginPreview, runPreview } from '#modules/people/import/preview-import.ts';
import { findImport } from '#modules/people/import/read-import.ts';
import type { Context } from '#platform/context.ts';
import { peopleFile } from '../people-file.ts';

/** The company's applications have only a score, and their pages show it from its explanation. */
export const explainApplications = ({ db }: Context) =>
  sql`
    update applications set explanation = jsonb_build_object(
      'score', round(score), 'exactScore', score, 'levelNames', '[]'::jsonb, 'skills', '[]'::jsonb,
      'level', case when score > 85 then 'excellent' when score > 75 then 'good' when score > 50 then 'fair' else 'low' end
    ) where score is not null and explanation is null
  `.execute(db);

/** Leaves an import of the whole company waiting to be applied, with one row that it rejects. */
export async function previewEveryone(ctx: Context, people: number) {
  const text = `${peopleFile(people - 1)}\nX1,No Address,not an address,,,,,`;
  const content = Readable.from([Buffer.from(text)]);
  const file = await storeImportFile(ctx, 'people.csv', { content, declaredSize: undefined });
  const id = await createImport(ctx, file.id);
  const { uses } = (await findImport(ctx, id)).options;
  await beginPreview(ctx, id, { uses, dateOrder: null, absentHaveLeft: false });
  await runPreview(ctx, id);
}
