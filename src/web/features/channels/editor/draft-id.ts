let lastDraftId = 0;

/** For a row that is not saved yet. It is below zero, where no stored id is. */
export const draftId = () => --lastDraftId;
