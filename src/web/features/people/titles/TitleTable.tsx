import { Badge, Button, Checkbox, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { mapJobTitles, type JobTitle } from '#contract/job-titles.ts';
import { TaxonomyCredit } from '#web/entities/skill/TaxonomyCredit.tsx';
import { confirmDone, useAction } from '#web/lib/queries.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { DataTable } from '#web/ui/DataTable.tsx';
import { RoleDialog } from './RoleDialog.tsx';
import { RoleName, shownRole } from './RoleName.tsx';

const colours = { clear: 'brand', unclear: 'orange', confirmed: 'green', noRole: 'gray' };

const canConfirm = ({ state, likelyRoles }: JobTitle) =>
  state === 'clear' || (state === 'unclear' && likelyRoles.length > 0);

export function TitleTable({ titles }: { titles: JobTitle[] }) {
  const { t } = useTranslation();
  const [ticked, setTicked] = useState<string[]>([]);
  const [choosing, setChoosing] = useState<JobTitle>();
  const [isAsking, setAsking] = useState(false);
  const confirm = useAction(mapJobTitles, (saved) => {
    confirmDone(t('jobTitles.saved', { count: saved.titles }));
    setTicked([]);
    setAsking(false);
  });
  const confirmable = titles.filter(canConfirm);
  const chosen = confirmable.filter(({ title }) => ticked.includes(title));

  return (
    <>
      {confirmable.length > 0 && (
        <Group justify="space-between" ps="md">
          <Checkbox
            label={t('jobTitles.selectAll')}
            checked={chosen.length === confirmable.length}
            indeterminate={chosen.length > 0 && chosen.length < confirmable.length}
            onChange={({ currentTarget }) =>
              setTicked(currentTarget.checked ? confirmable.map(({ title }) => title) : [])
            }
          />
          <Button
            size="xs"
            variant="light"
            disabled={chosen.length === 0}
            onClick={() => setAsking(true)}
          >
            {t('jobTitles.confirmSelected')}
          </Button>
        </Group>
      )}
      <DataTable
        rows={titles.map((title, id) => ({ ...title, id }))}
        columns={[
          {
            label: t('people.fields.job_title'),
            cell: (row) => (
              <Checkbox
                label={
                  <Text span size="sm" fw={600} c="var(--mantine-color-text)">
                    <bdi>{row.title}</bdi>
                  </Text>
                }
                disabled={!canConfirm(row)}
                checked={chosen.some(({ title }) => title === row.title)}
                onChange={({ currentTarget }) =>
                  setTicked(
                    currentTarget.checked
                      ? [...ticked, row.title]
                      : ticked.filter((title) => title !== row.title),
                  )
                }
              />
            ),
          },
          {
            label: t('nav.people'),
            cell: ({ people }) => t('jobTitles.people', { count: people }),
          },
          {
            label: t('jobTitles.role'),
            cell(row) {
              const role = shownRole(row);
              return role && <RoleName role={role} />;
            },
          },
          {
            label: t('jobTitles.match'),
            cell: (row) =>
              row.state === 'unclear' && !canConfirm(row) ? (
                <Badge color="gray">{t('jobTitles.noMatch')}</Badge>
              ) : (
                <Badge color={colours[row.state]}>{t(`jobTitles.states.${row.state}`)}</Badge>
              ),
          },
          {
            label: t('list.actions'),
            isLabelHidden: true,
            width: 1,
            cell: (row) => (
              <Button
                size="xs"
                variant="default"
                aria-label={t('jobTitles.chooseFor', { title: row.title })}
                onClick={() => setChoosing(row)}
              >
                {t('jobTitles.choose')}
              </Button>
            ),
          },
        ]}
      />
      <TaxonomyCredit sources={titles.map((title) => shownRole(title)?.source ?? null)} />
      {choosing && <RoleDialog jobTitle={choosing} onClose={() => setChoosing(undefined)} />}
      {isAsking && (
        <ConfirmDialog
          isHarmless
          title={t('jobTitles.confirmTitle', { count: chosen.length })}
          text={t('jobTitles.confirmText', {
            count: chosen.reduce((sum, { people }) => sum + people, 0),
          })}
          confirmLabel={t('jobTitles.confirmRoles')}
          isPending={confirm.isPending}
          onConfirm={() =>
            confirm.mutate({
              mappings: chosen.map((row) => ({
                title: row.title,
                roleId: shownRole(row)?.id ?? null,
              })),
            })
          }
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
