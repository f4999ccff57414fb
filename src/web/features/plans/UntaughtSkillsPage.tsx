import { IconBulb } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { listUntaughtSkills } from '#contract/plans.ts';
import { planLimits } from '#rules/plans.ts';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { SkillLink } from '#web/entities/skill/SkillLink.tsx';
import { formatNumber } from '#web/lib/format.ts';
import { useList } from '#web/lib/use-list.ts';
import { DataTable } from '#web/ui/DataTable.tsx';
import { List } from '#web/ui/List.tsx';
import { Page } from '#web/ui/Page.tsx';

export default function UntaughtSkillsPage() {
  const { t } = useTranslation();
  const { nameOf } = useLevels();
  const list = useList(listUntaughtSkills, {});
  return (
    <Page title={t('nav.untaughtSkills')} description={t('untaught.text')}>
      <List
        list={list}
        empty={{ icon: IconBulb, title: t('untaught.none'), text: t('untaught.noneText') }}
      >
        {(rows) => (
          <DataTable
            rows={rows}
            columns={[
              { label: t('untaught.skill'), cell: (skill) => <SkillLink skill={skill} /> },
              { label: t('untaught.level'), cell: ({ level }) => nameOf(level) },
              {
                label: t('untaught.catalogue'),
                cell: ({ level, taughtLevel }) =>
                  taughtLevel >= level
                    ? t('untaught.closed')
                    : taughtLevel > 0
                      ? t('untaught.upTo', { level: nameOf(taughtLevel) })
                      : t('untaught.nothing'),
              },
              {
                label: t('untaught.people'),
                cell: ({ people }) =>
                  people === null
                    ? t('untaught.few', { size: planLimits.smallestGroup })
                    : formatNumber(people),
              },
            ]}
          />
        )}
      </List>
    </Page>
  );
}
