declare module '#platform/db/kysely.ts' {
  interface Tables {
    /** The latest that was sent for an obligation. A new due date has a row of its own, so an extension starts them afresh. */
    dueReminders: {
      personId: number;
      cardId: number;
      dueDate: string;
      /** Days from the due date, negative before it. */
      step: number;
    };
    /** Each manager is told of each overdue obligation once. `sentOn` is in the manager's zone. */
    escalations: {
      personId: number;
      cardId: number;
      dueDate: string;
      managerId: number;
      sentOn: string;
    };
    /** The latest for an obligation, on a day in the organisation's zone. */
    nudges: { personId: number; cardId: number; nudgedOn: string };
  }
}

// oxlint-disable-next-line unicorn/require-module-specifiers
export {};
