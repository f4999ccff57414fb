import type { CheckedInput } from '#contract/endpoint.ts';
import type * as contract from '#contract/media-uploads.ts';
import type { MediaFile } from '#contract/media.ts';
import type { UserContext } from '#platform/context.ts';
import { streamOutside, type OutgoingAnswer } from '#platform/outgoing/fetch.ts';
import { found, Problem } from '#platform/problem.ts';
import { readDriveLink } from '#rules/drive-links.ts';
import { typesOfExtension } from '#rules/file-types.ts';
import { extensionOf } from '#rules/media.ts';
import { describeFile } from './read-files.ts';
import { acceptUpload } from './upload-file.ts';

const longestMs = 60 * 60_000;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function nameOf({ url, headers }: OutgoingAnswer): string {
  const disposition = headers.get('content-disposition') ?? '';
  const [, encoded] = /filename\*=utf-8'[^']*'([^;]+)/i.exec(disposition) ?? [];
  const [, quoted, bare] = /filename=(?:"([^"]*)"|([^;]+))/i.exec(disposition) ?? [];
  if (encoded) return decoded(encoded);

  const inPath = decoded(url.pathname.split('/').at(-1) ?? '');
  // An address such as /download.php names the program that sends the file.
  const isProgram = typesOfExtension(extensionOf(inPath)).includes('text/x-script');
  return quoted ?? bare ?? (isProgram ? inPath.replace(/\.[^.]*$/, '') : inPath);
}

export async function fetchFile(
  ctx: UserContext,
  { url, ...target }: CheckedInput<typeof contract.fetchFile>,
  signal: AbortSignal,
): Promise<MediaFile> {
  const link = readDriveLink(url);
  const source = link ? 'cloud_drives' : 'url';
  const store = await acceptUpload(ctx, { ...target, source });
  const address = link ? found(link.download, 'driveLinkIsFolder') : url;

  // The organisation's own limit on size is applied as the file is stored.
  const request = { signal, timeoutMs: longestMs, maxBytes: Infinity };
  const file = await streamOutside(ctx.services.config, address, request, async (answer) => {
    const { status, headers, content } = answer;
    const isPage = /^text\/html/i.test(headers.get('content-type') ?? '');
    // A drive answers a link that is not public with its sign-in page.
    if (link && (status !== 200 || isPage))
      throw new Problem('driveLinkNotShared', { drive: link.drive });
    if (status !== 200) throw new Problem('addressRefused', { host: answer.url.host, status });
    if (isPage) throw new Problem('addressIsPage');

    const declaredSize = Number(headers.get('content-length')) || undefined;
    return store({ name: nameOf(answer), content, declaredSize });
  });
  return describeFile(ctx, file);
}
