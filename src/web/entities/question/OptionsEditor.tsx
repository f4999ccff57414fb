import { Button, CloseButton, Input, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useId, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { limits } from '#rules/limits.ts';
import { SortableList } from '#web/ui/SortableList.tsx';
import classes from './question.module.css';

interface Props<Option> {
  label: string;
  description: string;
  options: Option[];
  /** Where the options are among the card's fields. */
  path: string;
  errorAt: (path: string) => string | undefined;
  create: (text?: string) => Option;
  /** A control before the words, such as the one that marks the right answer. */
  mark?: (option: Option, name: string) => ReactNode;
  onChange: (options: Option[]) => void;
}

/** The options of a quiz question or a poll, to write. Enter goes on to the next, and pasted lines become options. */
export function OptionsEditor<Option extends { id: string; text: string }>({
  label,
  description,
  options,
  path,
  errorAt,
  create,
  mark,
  onChange,
}: Props<Option>) {
  const { t } = useTranslation();
  const id = useId();
  const room = limits.optionsPerQuestion - options.length;
  const nameAt = (index: number) => t('options.name', { number: index + 1 });

  function changeAndFocus(next: Option[], index: number) {
    flushSync(() => onChange(next));
    document.getElementById(`${id}-${next[index]?.id ?? 'add'}`)?.focus();
  }

  function goOn(index: number) {
    const next = options[index + 1];
    if (next) document.getElementById(`${id}-${next.id}`)?.focus();
    else if (room > 0) changeAndFocus([...options, create()], index + 1);
  }

  /** Returns whether it took the text. The lines replace this option, if it is empty, and the empty ones after it. */
  function pasteLines(index: number, pasted: string): boolean {
    const lines = pasted.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
    const before = options.slice(0, index);
    const after = options.slice(index).filter(({ text }) => text !== '');
    const next = [...before, ...lines.map((line) => create(line)), ...after];
    if (lines.length < 2 || options[index]?.text || next.length > limits.optionsPerQuestion)
      return false;
    changeAndFocus(next, index + lines.length - 1);
    return true;
  }

  return (
    <Input.Wrapper label={label} labelElement="div" description={description} error={errorAt(path)}>
      <div style={{ marginBlock: 8 }}>
        <SortableList
          items={options}
          nameOf={({ text }, index) => text || nameAt(index)}
          gap={6}
          onChange={onChange}
        >
          {(option, { index, handle, moveButtons }) => (
            <div className={classes.option}>
              {handle}
              {mark?.(option, nameAt(index))}
              <TextInput
                id={`${id}-${option.id}`}
                className={classes.wording}
                flex={1}
                dir="auto"
                aria-label={nameAt(index)}
                placeholder={nameAt(index)}
                maxLength={limits.optionText}
                value={option.text}
                error={errorAt(`${path}.${index}.text`)}
                onChange={({ currentTarget: { value: text } }) =>
                  onChange(options.with(index, { ...option, text }))
                }
                onKeyDown={(event) => {
                  if (event.key === 'Enter' && !event.nativeEvent.isComposing) goOn(index);
                }}
                onPaste={(event) => {
                  if (pasteLines(index, event.clipboardData.getData('text')))
                    event.preventDefault();
                }}
              />
              {moveButtons}
              <CloseButton
                aria-label={t('common.remove', { name: option.text || nameAt(index) })}
                onClick={() => changeAndFocus(options.toSpliced(index, 1), Math.max(0, index - 1))}
              />
            </div>
          )}
        </SortableList>
        <Button
          id={`${id}-add`}
          variant="subtle"
          size="compact-sm"
          mt={6}
          disabled={room <= 0}
          leftSection={<IconPlus size={14} aria-hidden />}
          onClick={() => changeAndFocus([...options, create()], options.length)}
        >
          {t('options.add')}
        </Button>
      </div>
    </Input.Wrapper>
  );
}
