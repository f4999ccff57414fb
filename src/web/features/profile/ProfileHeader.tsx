import { Box, Button, Card, Group, SimpleGrid, Text, Title } from '@mantine/core';
import { IconAdjustments, IconCamera, IconEye, IconPencil } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Profile } from '#contract/profile-pages.ts';
import { listFollows } from '#contract/social.ts';
import { paths } from '#rules/paths.ts';
import { PictureCredit, PictureView } from '#web/entities/media/PictureView.tsx';
import { PersonAvatar } from '#web/entities/person/Person.tsx';
import { FollowButton } from '#web/entities/social/FollowButton.tsx';
import { useCanUse } from '#web/lib/session.ts';
import { useHeadingFocus, useTitle } from '#web/ui/Page.tsx';
import { Follows } from './Follows.tsx';
import { PicturesDialog } from './PicturesDialog.tsx';
import { SectionsDialog } from './SectionsDialog.tsx';
import type { View } from './view.ts';
import classes from './profile.module.css';

export function ProfileHeader({ view: { profile, isOwn } }: { view: View }) {
  const { id, name, handle, jobTitle, pictureUrl, cover } = profile;
  const canUse = useCanUse();
  const heading = useHeadingFocus();
  useTitle(name);

  return (
    <Card padding={0}>
      {cover ? (
        <PictureView picture={cover} width={1160} className={classes.cover} />
      ) : (
        <div className={classes.cover} />
      )}
      <Group p="lg" pt="md" align="flex-start">
        <div className={classes.picture}>
          <PersonAvatar name={name} pictureUrl={pictureUrl} size={104} />
        </div>
        <Box flex="1 1 16rem" miw={0} style={{ overflowWrap: 'anywhere' }}>
          <Title ref={heading} tabIndex={-1} dir="auto">
            {name}
          </Title>
          <Group gap="sm" c="dimmed" style={{ rowGap: 0 }}>
            {jobTitle && <Text dir="auto">{jobTitle}</Text>}
            {handle && <Text dir="ltr">@{handle}</Text>}
          </Group>
          {canUse(listFollows) && <Follows personId={id} />}
          {cover && <PictureCredit picture={cover} />}
        </Box>
        {isOwn ? <OwnActions profile={profile} /> : <FollowButton personId={id} name={name} />}
      </Group>
    </Card>
  );
}

function OwnActions({ profile }: { profile: Profile }) {
  const { t } = useTranslation();
  const [open, setOpen] = useState<'pictures' | 'sections'>();
  const close = () => setOpen(undefined);
  const quiet = {
    variant: 'default',
    size: 'xs',
    px: 6,
    h: 'auto',
    mih: 32,
    styles: { label: { whiteSpace: 'normal' }, section: { marginInlineEnd: 4 } },
  };
  return (
    <SimpleGrid cols={2} spacing="xs" flex="0 1 20rem">
      <Button
        {...quiet}
        leftSection={<IconCamera size={16} aria-hidden />}
        onClick={() => setOpen('pictures')}
      >
        {t('profilePage.pictures')}
      </Button>
      <Button
        {...quiet}
        component={Link}
        to={paths.account}
        leftSection={<IconPencil size={16} aria-hidden />}
      >
        {t('profile.edit')}
      </Button>
      <Button
        {...quiet}
        leftSection={<IconAdjustments size={16} aria-hidden />}
        onClick={() => setOpen('sections')}
      >
        {t('profilePage.choose')}
      </Button>
      <Button
        {...quiet}
        component={Link}
        to={paths.profile(profile)}
        leftSection={<IconEye size={16} aria-hidden />}
      >
        {t('profilePage.preview')}
      </Button>
      {open === 'pictures' && <PicturesDialog profile={profile} onClose={close} />}
      {open === 'sections' && <SectionsDialog sections={profile.sections} onClose={close} />}
    </SimpleGrid>
  );
}
