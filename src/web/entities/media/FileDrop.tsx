import { Button, Stack, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './media.module.css';

interface Props {
  /** Names the file input. */
  label: string;
  hint: string;
  /** What the browser's own picker offers first. */
  accept: string | undefined;
  takesMany?: boolean;
  /** There are none when something else was dropped, such as a link. */
  onFiles: (files: File[]) => void;
  /** Other ways to get a file. */
  children?: ReactNode;
}

/** Mantine's drop zone ignores a dropped link, which the browser would then open in place of the form. */
export function FileDrop({ label, hint, accept, takesMany, onFiles, children }: Props) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);

  return (
    <div
      className={classes.drop}
      data-over={isOver || undefined}
      onDragOver={(event) => {
        event.preventDefault();
        setIsOver(true);
      }}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        event.stopPropagation();
        setIsOver(false);
        onFiles([...event.dataTransfer.files]);
      }}
    >
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        accept={accept}
        multiple={takesMany}
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles([...currentTarget.files]);
          // Otherwise the same file could not be chosen a second time.
          currentTarget.value = '';
        }}
      />
      <Stack align="center" gap={6} ta="center">
        <Button
          variant="light"
          leftSection={<IconUpload size={16} aria-hidden />}
          onClick={() => input.current?.click()}
        >
          {t('media.chooseFile')}
        </Button>
        <Text c="dimmed" size="sm">
          {hint}
        </Text>
        {children}
      </Stack>
    </div>
  );
}
