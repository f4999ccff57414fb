import { useTranslation } from 'react-i18next';
import { listStreams } from '#contract/live.ts';
import { listModerationCases } from '#contract/moderation.ts';
import { listSkillTags } from '#contract/skill-tags.ts';
import { paths } from '#rules/paths.ts';
import { useCanUse } from '#web/lib/session.ts';
import { LinkTabs } from '#web/ui/LinkTabs.tsx';

export function LibraryTabs() {
  const { t } = useTranslation();
  const canUse = useCanUse();
  const isCurator = canUse(listSkillTags);
  const tabs = [
    { to: paths.library, label: t('content.all') },
    { to: `${paths.library}/mine`, label: t('content.mine') },
    ...(canUse(listStreams) ? [{ to: paths.streams, label: t('live.list.title') }] : []),
    ...(isCurator ? [{ to: paths.skillTags, label: t('skillTags.title') }] : []),
    ...(canUse(listModerationCases) ? [{ to: paths.moderation, label: t('nav.moderation') }] : []),
  ];
  return <LinkTabs scrolls label={t('nav.library')} tabs={tabs} />;
}
