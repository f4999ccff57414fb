import { ActionIcon, Button, Group, Tooltip } from '@mantine/core';
import {
  IconBookmark,
  IconBookmarkFilled,
  IconEye,
  IconEyeOff,
  IconFlag,
  IconFlagFilled,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Standing } from '#contract/career-search.ts';
import { getStanding } from '#contract/career.ts';
import { careerAccess, type CareerType } from '#rules/opportunities.ts';
import { queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useMarks } from './use-marks.tsx';

const buttons = [
  ['aspire', 'isAspired', IconFlag, IconFlagFilled],
  ['bookmark', 'isBookmarked', IconBookmark, IconBookmarkFilled],
  ['dismiss', 'isDismissed', IconEyeOff, IconEye],
] as const;

interface Props {
  type: CareerType;
  id: number;
  title: string;
}

/** For a list, which already knows each item's marks. */
export function Marks(props: Props & { standing: Standing; isLarge?: boolean }) {
  const { t } = useTranslation();
  const { type, title, standing, isLarge } = props;
  const change = useMarks(type, props);
  return (
    <Group gap={isLarge ? 'xs' : 0} wrap="nowrap" pos="relative">
      {buttons
        .filter(([mark]) => mark !== 'aspire' || type === 'job_role')
        .map(([mark, field, Off, On]) => {
          const isOn = standing[field];
          const Picture = isOn ? On : Off;
          const toggle = {
            'aria-label': t(`marks.${mark}.${isOn ? 'remove' : 'add'}`, { title }),
            onClick: () => !change.isPending && change.mutate({ mark, isOn: !isOn }),
          };
          // A flag alone does not say what it is for.
          if (isLarge && mark === 'aspire')
            return (
              <Button
                key={mark}
                variant="default"
                leftSection={<Picture size={18} aria-hidden />}
                {...toggle}
              >
                {t(isOn ? 'marks.aspire.removeHint' : 'marks.aspire.action')}
              </Button>
            );
          return (
            <Tooltip key={mark} label={t(`marks.${mark}.${isOn ? 'removeHint' : 'addHint'}`)}>
              <ActionIcon
                size={isLarge ? 36 : 32}
                variant={isLarge ? 'default' : 'subtle'}
                color="gray"
                c={isOn ? 'var(--mantine-color-anchor)' : 'dimmed'}
                {...toggle}
              >
                <Picture size={18} aria-hidden />
              </ActionIcon>
            </Tooltip>
          );
        })}
    </Group>
  );
}

/** For a page about one thing that is listed, or once was. */
export function MarkButtons({ type, id, title }: Props) {
  const enabled = useCanUse()(careerAccess[type]);
  const { data } = useQuery({ ...queryOf(getStanding, { type, id }), enabled });
  return data && <Marks type={type} id={id} title={title} standing={data} isLarge />;
}
