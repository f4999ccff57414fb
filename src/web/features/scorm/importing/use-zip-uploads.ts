import { useEffect, useRef, useState } from 'react';
import { uploadFile } from '#contract/media-uploads.ts';
import { importScormPackage, type ScormImport } from '#contract/scorm.ts';
import { refusalOfFile } from '#rules/media.ts';
import { useUnsentFile } from '#web/entities/media/unsent-files.ts';
import { useUploadRules } from '#web/entities/media/use-upload.ts';
import { call, upload } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { problemText } from '#web/lib/problem-text.ts';

/** Sends zips one after another, and starts the import of each. One that is refused does not stop the rest. */
export function useZipUploads(createsCard: boolean, onImport: (started: ScormImport) => void) {
  const rules = useUploadRules();
  const [sending, setSending] = useState<{ name: string; share: number; left: number }>();
  const [refusals, setRefusals] = useState<{ name: string; text: string }[]>([]);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  useUnsentFile(sending !== undefined);

  async function sendOne(file: File, left: number, signal: AbortSignal) {
    const { name } = file;
    const refuse = (text: string) => setRefusals((others) => [...others, { name, text }]);
    const refusal = rules && refusalOfFile(file, rules);
    if (refusal) return refuse(problemText(refusal.code, refusal.code, refusal.params));
    try {
      const showShare = (share: number) => setSending({ name, share, left });
      showShare(0);
      const input = { objectType: 'card', uploadType: 'file', filename: name } as const;
      const { id: fileId } = await upload(uploadFile, input, file, showShare, signal);
      onImport(await call(importScormPackage, { fileId, createsCard }));
    } catch (error) {
      if (!signal.aborted) refuse(errorText(error));
    }
  }

  async function send(files: File[]) {
    const { signal } = (running.current = new AbortController());
    setRefusals([]);
    for (const [index, file] of files.entries())
      if (!signal.aborted) await sendOne(file, files.length - index - 1, signal);
    setSending(undefined);
  }

  return { sending, refusals, send, cancel: () => running.current?.abort() };
}
