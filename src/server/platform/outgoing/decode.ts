import iconv from 'iconv-lite';

/** Text from the web, in the encoding that it names. As in browsers, Latin-1 means Windows-1252, and an unknown name UTF-8. */
export function decodeAs(bytes: Buffer, named: string): string {
  const encoding = named.replace(/^(iso-8859-1|latin-?1)$/i, 'windows-1252');
  return iconv.decode(bytes, iconv.encodingExists(encoding) ? encoding : 'utf8');
}
