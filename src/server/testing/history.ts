import { vi } from 'vitest';
import * as contract from '#contract/history-import.ts';
import { getTranscript } from '#contract/records.ts';

/** Waits for the step that an import is at. */
export async function settled(admin, { id }) {
  const read = () => admin.call(contract.getHistoryImport, { id });
  await vi.waitUntil(async () => ['mapping', 'ready', 'done'].includes((await read()).state), {
    timeout: 60_000,
  });
  return read();
}

export async function previewHistory(admin, content, options = {}) {
  const fileId = await admin.upload(content, 'history.csv');
  const created = await admin.call(contract.createHistoryImport, { fileId });
  await admin.call(contract.previewHistoryImport, {
    id: created.id,
    ...created.options,
    ...options,
  });
  return settled(admin, created);
}

export async function applyHistory(admin, { id }) {
  await admin.call(contract.applyHistoryImport, { id });
  return settled(admin, { id });
}

/** Each entry as its day and title. */
export async function transcriptOf(reader, { id }, scope = {}) {
  const { items } = await reader.call(getTranscript, { personId: id, ...scope });
  return items.map(({ completedOn, title }) => `${completedOn} ${title}`);
}
