import { Button, Stack, Text, TextInput, UnstyledButton } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#rules/limits.ts';
import { errorText } from '#web/lib/error-text.ts';
import { ErrorNotice, Loading } from '#web/ui/states.tsx';
import classes from './media.module.css';

interface Props<Item> {
  label: string;
  search: string;
  onSearch: (text: string) => void;
  query: UseInfiniteQueryResult<InfiniteData<{ items: Item[] }>>;
  /** For when nothing was searched for and there is still nothing. */
  emptyText?: string;
  /** Choices that follow the last of the items. */
  after?: ReactNode;
  children: (item: Item, index: number) => ReactNode;
}

/** A search box over a grid of things to choose from. */
export function Choices<Item>({
  label,
  search,
  onSearch,
  query,
  emptyText,
  after,
  children,
}: Props<Item>) {
  const { t } = useTranslation();
  const items = query.data?.pages.flatMap((page) => page.items) ?? [];
  return (
    <Stack gap="xs">
      <TextInput
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={limits.searchText}
        leftSection={<IconSearch size={16} aria-hidden />}
        value={search}
        onChange={(event) => onSearch(event.currentTarget.value)}
        // It may be inside somebody else's form.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {query.isError && <ErrorNotice>{errorText(query.error)}</ErrorNotice>}
      {query.isPending && <Loading />}
      {query.isSuccess && items.length === 0 && !after && (
        <Text component="output" size="sm" c="dimmed" ta="center" py="lg">
          {(search === '' && emptyText) || t('list.noMatches')}
        </Text>
      )}
      <div className={classes.choices} aria-busy={query.isPlaceholderData}>
        {items.map(children)}
        {query.hasNextPage ? (
          <Button
            variant="default"
            className={classes.more}
            loading={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          >
            {t('media.showMore')}
          </Button>
        ) : (
          !query.isPending && after
        )}
      </div>
    </Stack>
  );
}

interface ChoiceProps {
  label: string;
  isChosen?: boolean;
  onChoose: () => void;
  /** Shown below it, in place of its label. */
  caption?: ReactNode;
  children: ReactNode;
}

export function Choice({ label, isChosen, onChoose, caption, children }: ChoiceProps) {
  return (
    <Stack gap={4} miw={0}>
      <UnstyledButton
        className={classes.choice}
        aria-label={label}
        aria-pressed={isChosen}
        onClick={onChoose}
      >
        {children}
      </UnstyledButton>
      {caption ?? (
        <Text size="xs" lineClamp={2} dir="auto" aria-hidden>
          {label}
        </Text>
      )}
    </Stack>
  );
}
