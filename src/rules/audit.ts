export const auditFaultKinds = ['changed', 'missing', 'unlinked', 'rewritten'] as const;

/** How the audit log's chain can be broken. */
export const auditFaults: Record<(typeof auditFaultKinds)[number], string> = {
  changed: 'The chain is broken: entry {{entryId}} is not as it was written.',
  missing: 'The chain is broken: something was removed at or just before entry {{entryId}}.',
  unlinked: 'The chain is broken: entry {{entryId}} is not part of it.',
  rewritten: 'The known hash is not in the chain, so the log was cut short or written afresh.',
};
