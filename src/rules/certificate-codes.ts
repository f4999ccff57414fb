/** Crockford's base 32, which leaves out the letters that are mistaken for others. */
const alphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Five bits each, so 80 in all. */
export const codeLength = 16;

const grouped = (characters: string) => characters.replaceAll(/.{4}(?=.)/g, '$&-');

export const codeFrom = (randomBytes: Uint8Array) =>
  grouped(Array.from(randomBytes, (byte) => alphabet[byte % alphabet.length]).join(''));

/** A code as it is stored, from however it was typed, or from a pasted verification address. */
export function readCode(typed: string): string | undefined {
  const last =
    typed
      .normalize('NFKC')
      .replace(/[?#].*/s, '')
      .split('/')
      .findLast((part) => part.trim()) ?? '';
  const characters = last
    .toUpperCase()
    .replaceAll(/[\s\p{Pd}\p{Cf}]/gu, '')
    .replaceAll('O', '0')
    .replaceAll(/[IL]/g, '1');
  return new RegExp(`^[${alphabet}]{${codeLength}}$`).test(characters)
    ? grouped(characters)
    : undefined;
}
