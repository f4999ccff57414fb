import { approvalGates } from './gates.ts';

/** A later due date, or not having to do it at all. */
export const reliefKinds = ['extension', 'exemption'] as const;
export type ReliefKind = (typeof reliefKinds)[number];

/** All that can wait in the inbox of approvals. */
export const requestKinds = [...approvalGates, ...reliefKinds] as const;
export type RequestKind = (typeof requestKinds)[number];
