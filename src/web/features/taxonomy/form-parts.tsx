import { Box, Textarea, type TextareaProps } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/states.tsx';

/** A short dialog would cut off its picker's list. */
export const RoomForOptions = ({ children }: { children: ReactNode }) => (
  <Box mih={280}>{children}</Box>
);

export const linesOf = (text: string) => text.split('\n').filter((line) => line.trim() !== '');

export function LabelsInput(props: TextareaProps) {
  const { t } = useTranslation();
  return (
    <Textarea
      description={t('taxonomy.onePerLine')}
      dir="auto"
      autosize
      minRows={2}
      maxRows={6}
      {...props}
    />
  );
}

/** Shows a dialog once what it edits has been read. The query must not be answered from the cache. */
export function WhenRead<Data>(props: {
  query: UseQueryResult<Data>;
  title: string;
  onClose: () => void;
  children: (data: Data) => ReactNode;
}) {
  const { query, children, ...dialog } = props;
  if (query.data) return children(query.data);
  return (
    query.isError && (
      <Dialog {...dialog}>
        <Loaded query={query}>{() => null}</Loaded>
      </Dialog>
    )
  );
}
