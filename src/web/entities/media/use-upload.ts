import { useMutation, useQuery } from '@tanstack/react-query';
import { t } from 'i18next';
import { useEffect, useRef, useState } from 'react';
import type { InputOf } from '#contract/endpoint.ts';
import { fetchFile, getUploadRules, uploadFile } from '#contract/media-uploads.ts';
import { getFile, type FileKind, type MediaFile } from '#contract/media.ts';
import { refusalOfFile, type Refusal, type UploadType } from '#rules/media.ts';
import { call, upload } from '#web/lib/api.ts';
import { errorText } from '#web/lib/error-text.ts';
import { problemText } from '#web/lib/problem-text.ts';
import { queryClient, queryOf, showFailure } from '#web/lib/queries.ts';
import { useUnsentFile } from './unsent-files.ts';

export interface UploadTarget {
  objectType: string;
  uploadType?: UploadType;
  kinds?: FileKind[];
}

export const useUploadRules = () => useQuery(queryOf(getUploadRules, {})).data;

export const showRefusal = ({ code, params = {} }: Refusal) =>
  showFailure(problemText(code, code, params));

interface Transfer {
  name: string;
  start: (signal: AbortSignal) => Promise<MediaFile>;
}

/** Sends one file at a time. It is cancelled when the component goes. */
export function useUpload(
  { objectType, uploadType = 'file', kinds }: UploadTarget,
  onUploaded: (file: MediaFile) => void,
) {
  const rules = useUploadRules();
  const [share, setShare] = useState<number>();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  const transfer = useMutation({
    mutationFn({ start }: Transfer) {
      running.current = new AbortController();
      return start(running.current.signal);
    },
    onSuccess(file) {
      queryClient.setQueryData(queryOf(getFile, { id: file.id }).queryKey, file);
      onUploaded(file);
    },
    onError(error) {
      if (!running.current?.signal.aborted) showFailure(errorText(error));
    },
  });
  useUnsentFile(transfer.isPending);
  const fields = { objectType, uploadType, kinds: kinds?.join() };

  return {
    /** What is on its way, and how much of it has gone if that is known. */
    sending: transfer.isPending ? { name: transfer.variables.name, share } : undefined,
    cancel: () => running.current?.abort(),

    /** Has the server fetch a file. */
    copy(url: string) {
      setShare(undefined);
      transfer.mutate({
        name: url,
        start: (signal) => call(fetchFile, { ...fields, url }, signal),
      });
    },

    send(files: File[], source?: InputOf<typeof uploadFile>['upload_source']) {
      const [file] = files;
      if (!file) return showRefusal({ code: 'NotAValidFileType' });
      if (files.length > 1) return showFailure(t('common.oneFile'));
      const refusal = rules && refusalOfFile(file, { ...rules, uploadType, kinds });
      if (refusal) return showRefusal(refusal);

      const input = { ...fields, filename: file.name, upload_source: source };
      setShare(0);
      return transfer.mutate({
        name: file.name,
        start: (signal) => upload(uploadFile, input, file, setShare, signal),
      });
    },
  };
}
