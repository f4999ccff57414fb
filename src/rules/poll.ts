/**
 * What a vote is cast for. It is the option's wording, and not its place or an id, so that no edit can make a vote
 * say something that the voter did not choose.
 */
export const wordingOf = ({ text }: { text: string }) =>
  text.normalize('NFC').toLowerCase().replaceAll(/\s+/g, ' ').trim();
