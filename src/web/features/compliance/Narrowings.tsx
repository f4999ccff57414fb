import { ActionIcon, Anchor, Breadcrumbs, Group, Paper, Text } from '@mantine/core';
import { IconChevronRight, IconX } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { ComplianceFilters, ComplianceHeading } from '#contract/compliance.ts';
import { isDirectly, withDirectly } from '#rules/compliance.ts';
import type { ParamChanges } from '#web/lib/search-params.ts';
import { stateName, withoutName } from './states.tsx';
import { useAddress } from './use-address.ts';

interface Narrowing {
  label: string;
  /** The last is the one that is chosen, and the others lead back up. */
  steps: { name: string; changes?: ParamChanges }[];
  removal: ParamChanges;
}

/** What the report has been drilled down to. */
export function Narrowings({
  chosen,
  filters,
}: {
  chosen: ComplianceHeading['chosen'];
  filters: ComplianceFilters;
}) {
  const { t } = useTranslation();
  const address = useAddress();
  const unknown = t('compliance.nobody');

  const narrowings: Narrowing[] = (['unit', 'manager', 'group'] as const).flatMap((by) => {
    const field = `${by}Id` as const;
    const isDirect = isDirectly(filters, by);
    if (!filters[field] && !isDirect) return [];
    const indirect = { directly: withDirectly(filters, by, false) };
    const steps: Narrowing['steps'] = [chosen[by] ?? []]
      .flat()
      .map(({ id, name }) => ({ name, changes: { ...indirect, [field]: id, by } }));
    if (!filters[field]) steps.splice(0, Infinity, { name: withoutName(by) });
    else if (steps.length === 0) steps.push({ name: unknown });
    else if (isDirect) steps.push({ name: t('compliance.directlyOnly') });
    return { label: t(`compliance.names.${by}`), steps, removal: { ...indirect, [field]: null } };
  });
  if (filters.cardId ?? filters.assignmentId)
    narrowings.push({
      label: t(filters.assignmentId ? 'compliance.oneAssignment' : 'compliance.names.card'),
      steps: [{ name: chosen.card?.name ?? unknown }],
      removal: { cardId: null, assignmentId: null },
    });
  if (filters.state)
    narrowings.push({
      label: t('compliance.state'),
      steps: [{ name: stateName(filters.state) }],
      removal: { state: null },
    });
  if (narrowings.length === 0) return null;

  return (
    <Group gap="xs">
      {narrowings.map(({ label, steps, removal }) => (
        <Paper key={label} withBorder radius="md" ps="sm" pe={4} py={4}>
          <Group gap="xs" wrap="nowrap">
            <Text size="xs" c="dimmed" flex="none">
              {label}
            </Text>
            <Breadcrumbs
              separator={<IconChevronRight size={14} className="directional" aria-hidden />}
              separatorMargin={4}
              styles={{ breadcrumb: { whiteSpace: 'normal', lineHeight: 1.7 } }}
            >
              {steps.map(({ name, changes }, index) =>
                changes && index < steps.length - 1 ? (
                  <Anchor
                    key={index}
                    component={Link}
                    to={address(changes)}
                    preventScrollReset
                    size="sm"
                    dir="auto"
                  >
                    {name}
                  </Anchor>
                ) : (
                  <Text key={index} size="sm" fw={600} dir="auto">
                    {name}
                  </Text>
                ),
              )}
            </Breadcrumbs>
            <ActionIcon
              component={Link}
              to={address(removal)}
              preventScrollReset
              variant="subtle"
              color="gray"
              aria-label={t('compliance.remove', { label })}
            >
              <IconX size={16} aria-hidden />
            </ActionIcon>
          </Group>
        </Paper>
      ))}
    </Group>
  );
}
