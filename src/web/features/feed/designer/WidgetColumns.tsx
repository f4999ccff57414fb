import { ActionIcon, Card, Flex, Stack, Textarea, TextInput, Title } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import { IconArrowsLeftRight } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Arrangement, Widget } from '#contract/home-pages.ts';
import { feedLimits, homeAreas, widgetTypes } from '#rules/feed.ts';
import { useSession } from '#web/lib/session.ts';
import { AddMenu } from '#web/ui/AddMenu.tsx';
import { ArrangedList, withKeys } from '../ArrangedList.tsx';

type Keyed = Widget & { id: string };

interface Props {
  container: Arrangement['container'];
  widgets: Keyed[];
  errors: FormErrors;
  onChange: (widgets: Keyed[]) => void;
}

export function WidgetColumns({ container, widgets, errors, onChange }: Props) {
  const { t } = useTranslation();
  const areas = container === 'final' ? homeAreas : (['only'] as const);
  const extensions = useSession().extensions?.items.filter(({ hasWidget }) => hasWidget) ?? [];
  const nameOf = ({ type, title, extensionId }: Omit<Widget, 'area'>) =>
    type === 'extension'
      ? (extensions.find(({ id }) => id === extensionId)?.title ?? t('extensions.gone'))
      : title || t(`homePages.widgets.${type}`);
  const offered = widgetTypes
    .flatMap((type): Pick<Widget, 'type' | 'extensionId'>[] =>
      type === 'extension' ? extensions.map(({ id }) => ({ type, extensionId: id })) : [{ type }],
    )
    .filter(
      ({ type, extensionId }) =>
        type === 'announcement' ||
        !widgets.some((one) => one.type === type && one.extensionId === extensionId),
    )
    .map((kind) => ({ ...kind, title: '', text: '' }));

  const change = (widget: Keyed, changes: Partial<Widget>) =>
    onChange(widgets.map((one) => (one === widget ? { ...one, ...changes } : one)));

  function crossOver(widget: Keyed) {
    change(widget, { area: widget.area === 'main' ? 'side' : 'main' });
    // The row is drawn afresh in the other column, and the keyboard goes with it.
    requestAnimationFrame(() => document.getElementById(widget.id)?.focus());
  }

  function fieldOf(widget: Keyed, name: 'title' | 'text') {
    const path = `widgets.${widgets.indexOf(widget)}.${name}`;
    return {
      size: 'xs',
      dir: 'auto',
      label: t(`homePages.announcement.${name}`),
      value: widget[name],
      error: errors[path],
      'data-path': path,
      onChange: (event: { currentTarget: { value: string } }) =>
        change(widget, { [name]: event.currentTarget.value }),
    };
  }

  return (
    <Flex gap="md" direction={{ base: 'column', md: 'row' }} align={{ md: 'flex-start' }}>
      {areas.map((area) => {
        const isHere = (widget: Widget) => area === 'only' || widget.area === area;
        const label = t(`homePages.areas.${area}`);
        return (
          <Card
            key={area}
            component="section"
            aria-label={label}
            padding="sm"
            bg="transparent"
            flex={{ md: area === 'side' ? '2 1 0' : '3 1 0' }}
            style={{ borderStyle: 'dashed', overflow: 'visible' }}
          >
            <Stack gap="xs" align="stretch">
              <Title order={2} size="h4">
                {label}
              </Title>
              <ArrangedList
                items={widgets.filter(isHere)}
                nameOf={nameOf}
                onChange={(here) => {
                  const others = widgets.filter((one) => !isHere(one));
                  onChange(area === 'side' ? [...others, ...here] : [...here, ...others]);
                }}
                action={(widget) =>
                  area !== 'only' && (
                    <ActionIcon
                      id={widget.id}
                      variant="subtle"
                      color="gray"
                      aria-label={t(`homePages.moveFrom.${area}`, { name: nameOf(widget) })}
                      onClick={() => crossOver(widget)}
                    >
                      <IconArrowsLeftRight size={16} aria-hidden />
                    </ActionIcon>
                  )
                }
              >
                {(widget) =>
                  widget.type === 'announcement' && (
                    <>
                      <TextInput {...fieldOf(widget, 'title')} />
                      <Textarea autosize minRows={2} {...fieldOf(widget, 'text')} />
                    </>
                  )
                }
              </ArrangedList>
              <div>
                <AddMenu
                  label={t('homePages.addWidget')}
                  options={offered}
                  nameOf={nameOf}
                  isFull={widgets.length >= feedLimits.widgets}
                  onAdd={(blank) => {
                    const added = { ...blank, area: area === 'only' ? 'main' : area };
                    onChange([...widgets, ...withKeys<Widget>([added])]);
                  }}
                />
              </div>
            </Stack>
          </Card>
        );
      })}
    </Flex>
  );
}
