import { useState } from 'react';

/**
 * The version that a form for one part of a channel sends. It moves on with the channel's for as long as that part
 * stays as the form found or saved it, so only an edit of the same part is a conflict.
 */
export function useEditedVersion(latest: number, part: unknown) {
  const text = JSON.stringify(part);
  const [base, setBase] = useState({ version: latest, text });
  if (text === base.text ? latest > base.version : latest === base.version)
    setBase({ version: latest, text });
  return [base.version, (version: number) => setBase({ version, text: '' })] as const;
}
