export { chainAuditLog } from './chain-audit-log.ts';
export { changesBetween, recordAudit } from './record-audit.ts';
export { verifyAuditLog } from './verify-audit-log.ts';
