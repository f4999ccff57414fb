import { z } from 'zod';
import { urlOf, type CheckedInput } from '#contract/endpoint.ts';
import * as contract from '#contract/media-uploads.ts';
import { fromNow } from '#platform/clock.ts';
import type { Context, UserContext } from '#platform/context.ts';
import { newKey } from '#platform/file-store/store.ts';
import type { Upload } from '#platform/http/upload.ts';
import { ownUrl } from '#platform/own-urls.ts';
import { Problem } from '#platform/problem.ts';
import { limits } from '#rules/limits.ts';
import { refusalOfFile, tidyFileName, uploadTypes } from '#rules/media.ts';
import { checkSource, readUploadRules } from './settings.ts';
import { refuseIf } from './store-file.ts';
import { acceptUpload, describeUpload, publicKey } from './upload-file.ts';

/** It is sealed into the address, so asking for one stores nothing. A key can be filled only once. */
const permit = z.object({
  key: z.string(),
  personId: z.int(),
  name: z.string(),
  objectType: z.string(),
  uploadType: z.enum(uploadTypes),
  expiresAt: z.number(),
});

export async function signUpload(
  ctx: UserContext,
  input: CheckedInput<typeof contract.signUpload>,
) {
  // The request is a GET, which a token that may only read would pass.
  if (ctx.actor.token && !ctx.actor.token.scopes.includes('write'))
    throw new Problem('tokenLacksScope', { scope: 'write' });
  const { object_type: objectType, upload_type: uploadType } = input;
  const name = tidyFileName(input.filename);
  await checkSource(ctx, 'local');
  refuseIf(
    refusalOfFile({ name, size: undefined }, { ...(await readUploadRules(ctx)), uploadType }),
  );

  const key = newKey(ctx.org.schema);
  const expiresAt = fromNow(ctx.clock, limits.signedUploadMinutes, 'minutes');
  const granted: z.output<typeof permit> = {
    key,
    personId: ctx.actor.id,
    name,
    objectType,
    uploadType,
    expiresAt: expiresAt.getTime(),
  };
  const signature = ctx.services.secrets.seal(JSON.stringify(granted));
  return {
    key: publicKey(key),
    url: ownUrl(ctx, urlOf(contract.putSignedUpload, { signature })).href,
    expires_at: expiresAt,
  };
}

function readPermit(ctx: Context, signature: string) {
  try {
    return permit.parse(JSON.parse(ctx.services.secrets.open(signature)));
  } catch {
    throw new Problem('uploadAddressInvalid');
  }
}

export async function putSignedUpload(visitor: Context, signature: string, upload: Upload) {
  const { personId, expiresAt, name, ...target } = readPermit(visitor, signature);
  // Every organisation on the installation seals with the same key.
  const isOurs = target.key.startsWith(`${visitor.org.schema}/`);
  if (!isOurs || expiresAt <= visitor.clock.now().getTime())
    throw new Problem('uploadAddressInvalid');

  const ctx = { ...visitor, actor: { id: personId, permissions: [] } };
  const store = await acceptUpload(ctx, { ...target, source: 'local' });
  return describeUpload(ctx, await store({ ...upload, name }));
}
