import { Combobox, Text, Textarea, useCombobox } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { listMentionable } from '#contract/comments.ts';
import type { Mentioned } from '#rules/mentions.ts';
import { queryOf } from '#web/lib/queries.ts';

/** An `@` and up to two words, just before the caret. One inside an e-mail address is no mention. */
const beingTyped = /(?<!\w)@([^\s@]{1,40}(?: [^\s@]{1,40})?)$/u;

interface Props {
  label: string;
  value: string;
  error: ReactNode;
  onChange: (text: string) => void;
  onMention: (person: Mentioned) => void;
}

/** A text box that offers colleagues after an `@`. It takes the focus when it appears. */
export function MentionInput({ label, value, error, onChange, onMention }: Props) {
  const { t } = useTranslation();
  const input = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<{ q: string; start: number }>();
  const [q] = useDebouncedValue(typed?.q, 150);
  const { data } = useQuery({ ...queryOf(listMentionable, { q }), enabled: Boolean(q) });
  // Answers to earlier letters are never offered, or Enter would pick the wrong person.
  const people = (q && q === typed?.q && data?.items) || [];
  const isOffering = people.length > 0;
  const combobox = useCombobox({ opened: isOffering, onDropdownClose: () => setTyped(undefined) });

  const { selectFirstOption } = combobox;
  const firstId = people[0]?.id;
  useEffect(() => {
    if (firstId) selectFirstOption();
  }, [firstId, selectFirstOption]);
  useEffect(() => {
    input.current?.focus();
    input.current?.setSelectionRange(input.current.value.length, input.current.value.length);
  }, []);

  function pick(id: string) {
    const person = people.find((one) => String(one.id) === id);
    if (!person || !typed) return;
    const upToCaret = `${value.slice(0, typed.start)}@${person.name} `;
    flushSync(() => {
      onMention(person);
      onChange(upToCaret + value.slice(typed.start + typed.q.length + 1).replace(/^ /, ''));
      setTyped(undefined);
    });
    input.current?.setSelectionRange(upToCaret.length, upToCaret.length);
  }

  return (
    <Combobox
      store={combobox}
      width={260}
      position="bottom-start"
      shadow="md"
      withinPortal={false}
      floatingStrategy="fixed"
      onOptionSubmit={pick}
    >
      <Combobox.Target withKeyboardNavigation={isOffering}>
        <Textarea
          ref={input}
          aria-label={label}
          description={t('comments.hint')}
          inputWrapperOrder={['input', 'error', 'description']}
          autosize
          minRows={2}
          dir="auto"
          value={value}
          error={error}
          onChange={({ currentTarget: { value: text, selectionStart } }) => {
            const match = beingTyped.exec(text.slice(0, selectionStart));
            setTyped(match?.[1] ? { q: match[1], start: match.index } : undefined);
            onChange(text);
          }}
          onClick={() => setTyped(undefined)}
          onBlur={() => setTyped(undefined)}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={t('comments.people')}>
          {people.map(({ id, name, jobTitle }) => (
            <Combobox.Option key={id} value={String(id)}>
              <Text size="sm" c="inherit" dir="auto">
                {name}
              </Text>
              <Text size="xs" c="inherit" dir="auto">
                {jobTitle}
              </Text>
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  );
}
