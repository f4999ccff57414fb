import {
  IconBooks,
  IconBriefcase,
  IconBroadcast,
  IconCertificate,
  IconMessages,
  IconRosetteDiscountCheck,
  IconSparkles,
  type Icon,
} from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as contract from '#contract/profile-pages.ts';
import { paths } from '#rules/paths.ts';
import type { ProfileContentFilter, ProfileSection } from '#rules/profiles.ts';
import { CardGrid } from '#web/entities/card/CardTile.tsx';
import { ActivityStream } from '#web/entities/social/ActivityStream.tsx';
import { useList } from '#web/lib/use-list.ts';
import { List } from '#web/ui/List.tsx';
import { Section } from '#web/ui/Page.tsx';
import { Loaded, NothingYet } from '#web/ui/states.tsx';
import { AwardRows, JobRows, MembershipRows, SkillTiles } from './entries.tsx';
import { pageOfSection, sectionOf, type View } from './view.ts';

export interface SectionProps {
  view: View;
  section: ProfileSection;
  /** It is one of several on the page, with its first few entries and a link to the rest. */
  isBrief?: boolean;
}

/** What the owner is told of a section that colleagues do not get. */
export function useHiddenNote(view: View, section: ProfileSection): string | undefined {
  const { t } = useTranslation();
  return sectionOf(view, section)?.isShown ? undefined : t('profilePage.hidden');
}

function Frame({
  view,
  section,
  hasMore,
  children,
}: SectionProps & { hasMore?: boolean; children: ReactNode }) {
  const { t } = useTranslation();
  const more = {
    to: view.pathTo(pageOfSection(section)),
    label: t(`profilePage.sections.${section}.all`),
  };
  return (
    <Section
      title={t(`profilePage.sections.${section}.title`)}
      description={useHiddenNote(view, section)}
      more={hasMore ? more : undefined}
    >
      {children}
    </Section>
  );
}

type ListProps<Item> = Pick<ComponentProps<typeof List<Item>>, 'list' | 'search' | 'children'>;

function Entries<Item>({
  list,
  search,
  icon,
  children,
  ...props
}: SectionProps & ListProps<Item> & { icon: Icon }) {
  const { t } = useTranslation();
  const none = t('profilePage.none');
  if (!props.isBrief)
    return (
      <Frame {...props}>
        <List list={list} search={search} empty={{ icon, title: none }}>
          {children}
        </List>
      </Frame>
    );

  const { data } = list.query;
  if (data?.total === 0 && !props.view.isOwn) return null;
  return (
    <Frame {...props} hasMore={data && data.total > data.items.length}>
      <Loaded query={list.query}>
        {({ items }) => (items.length > 0 ? children(items) : <NothingYet text={none} />)}
      </Loaded>
    </Frame>
  );
}

const inputOf = ({ view, isBrief }: SectionProps, fewest = 3) => ({
  ...view.address,
  pageSize: isBrief ? fewest : 24,
});

function Skills(props: SectionProps) {
  const list = useList(contract.listProfileSkills, inputOf(props, 6));
  return (
    <Entries {...props} list={list} icon={IconSparkles}>
      {(skills) => <SkillTiles skills={skills} />}
    </Entries>
  );
}

function Experiences(props: SectionProps) {
  const list = useList(contract.listProfileExperiences, inputOf(props));
  return (
    <Entries {...props} list={list} icon={IconBriefcase}>
      {(jobs) => <JobRows jobs={jobs} icon={IconBriefcase} />}
    </Entries>
  );
}

function Awards(props: SectionProps) {
  const [endpoint, icon] =
    props.section === 'badges'
      ? [contract.listProfileBadges, IconRosetteDiscountCheck]
      : [contract.listProfileCertifications, IconCertificate];
  const list = useList(endpoint, inputOf(props));
  return (
    <Entries {...props} list={list} icon={icon}>
      {(awards) => <AwardRows awards={awards} icon={icon} />}
    </Entries>
  );
}

function Memberships(props: SectionProps) {
  const [endpoint, icon, pathOf] =
    props.section === 'groups'
      ? [contract.listProfileGroups, IconMessages, paths.group]
      : [contract.listProfileChannels, IconBroadcast, paths.channel];
  const list = useList(endpoint, inputOf(props));
  return (
    <Entries {...props} list={list} icon={icon}>
      {(items) => <MembershipRows items={items} icon={icon} pathOf={pathOf} />}
    </Entries>
  );
}

export function Content({ filter, ...props }: SectionProps & { filter?: ProfileContentFilter }) {
  const { t } = useTranslation();
  const list = useList(contract.listProfileContent, { ...inputOf(props), filter });
  return (
    <Entries {...props} list={list} icon={IconBooks} search={t('profilePage.searchContent')}>
      {(cards) => <CardGrid cards={cards} view={props.isBrief ? 'listview' : 'tile'} />}
    </Entries>
  );
}

function Activity(props: SectionProps) {
  const { view, isBrief } = props;
  return (
    <Frame {...props} hasMore={isBrief}>
      <ActivityStream
        personId={view.profile.id}
        view={view.address.view}
        pageSize={isBrief ? 4 : 20}
      />
    </Frame>
  );
}

const components: Record<ProfileSection, (props: SectionProps) => ReactNode> = {
  skills: Skills,
  experiences: Experiences,
  certifications: Awards,
  badges: Awards,
  content: Content,
  groups: Memberships,
  channels: Memberships,
  activity: Activity,
};

/** A section, to be read and not changed. */
export function ShownSection(props: SectionProps) {
  const Shown = components[props.section];
  return <Shown key={props.section} {...props} />;
}
