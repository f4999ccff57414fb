import { verifyAuditLog as endpoint } from '#contract/audit.ts';
import { chainAuditLog, verifyAuditLog } from '#modules/audit/api.ts';
import { auditFaults } from '#rules/audit.ts';
import { withOrganisation } from './open.ts';
import { print } from './terminal.ts';

export function verifyAuditCommand(options: {
  host?: string;
  json?: boolean;
  knownHash?: string;
}): Promise<void> {
  const input = endpoint.input.safeParse({ knownHash: options.knownHash });
  if (!input.success)
    throw new Error('--known-hash: give the 64 characters that an earlier run printed.');

  return withOrganisation(options.host, async (ctx) => {
    await chainAuditLog.run(ctx, undefined);
    const verdict = await verifyAuditLog(ctx, input.data);
    const { fault, checked, hash } = verdict;
    if (options.json) print(JSON.stringify(verdict));
    if (fault)
      throw new Error(auditFaults[fault.kind].replace('{{entryId}}', String(fault.entryId)));
    if (!options.json) print(`The chain holds: ${checked} entries, ending in ${hash}`);
  });
}
