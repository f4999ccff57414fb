/** What comes before a card can be taken, in order. */
export const entryGates = ['prerequisites', 'enrolmentApproval', 'preWork'] as const;

/** What comes after the card itself. The last waits for all the others, which can be passed in any order. */
const exitGates = [
  'postWork',
  'evaluation',
  'acknowledgement',
  'signature',
  'completionApproval',
] as const;

export const gateNames = [...entryGates, ...exitGates] as const;
export type Gate = (typeof gateNames)[number];

export const approvalGates = ['enrolmentApproval', 'completionApproval'] as const;
export type ApprovalGate = (typeof approvalGates)[number];

/** The gates that are passed by completing other cards, each with the field that lists those. */
export const cardLists = {
  prerequisites: 'prerequisiteIds',
  preWork: 'preWorkIds',
  postWork: 'postWorkIds',
} as const;
export type CardGate = keyof typeof cardLists;
export const cardGates = ['prerequisites', 'preWork', 'postWork'] as const satisfies CardGate[];

export const isCardGate = (gate: Gate): gate is CardGate => gate in cardLists;
export const isEntryGate = (gate: Gate) => entryGates.some((entry) => entry === gate);

type Gates = Record<(typeof cardLists)[CardGate], number[]> &
  Record<Exclude<Gate, CardGate>, object | null>;

/** Those that an author has set, in order. */
export const gatesSetIn = (gates: Gates): Gate[] =>
  gateNames.filter((gate) =>
    isCardGate(gate) ? gates[cardLists[gate]].length > 0 : gates[gate] !== null,
  );

export const hasGates = (gates: Gates) => gatesSetIn(gates).length > 0;

/** Whether a gate that has not been passed can be worked on now. Other cards can be taken at any time. */
export function isDue(gate: Gate, pending: readonly Gate[], isFinished: boolean): boolean {
  if (gate === 'enrolmentApproval') return !pending.includes('prerequisites');
  if (gate === 'completionApproval') return isFinished && pending.length === 1;
  if (gate === 'preWork') return pending[0] === gate;
  return gate === 'prerequisites' || isFinished;
}

export const highestRating = 5;
