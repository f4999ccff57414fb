import { Anchor, Card, Group, SimpleGrid, Stack, Text, ThemeIcon } from '@mantine/core';
import { IconCertificate, IconRosetteDiscountCheck } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { listCertificates } from '#contract/certificates.ts';
import { removeCredential, type Credential, type Passport } from '#contract/passports.ts';
import type { CredentialKind } from '#rules/passports.ts';
import { paths } from '#rules/paths.ts';
import {
  CertificateBadge,
  CertificateIcon,
  validityText,
} from '#web/entities/certificate/parts.tsx';
import { CredentialFacts } from '#web/entities/credential/CredentialFacts.tsx';
import { useDates } from '#web/lib/format.ts';
import { queryOf } from '#web/lib/queries.ts';
import { Section } from '#web/ui/Page.tsx';
import { NothingYet } from '#web/ui/states.tsx';
import { CredentialDialog } from './CredentialDialog.tsx';
import { AddButton, EntryActions } from './parts.tsx';

interface Held {
  credentials: Credential[];
  /** Goes under the heading. */
  note?: string;
}

export function Certifications({ credentials, note }: Held) {
  const { items = [] } = useQuery(queryOf(listCertificates, { pageSize: 200 })).data ?? {};
  const issuedHere = items.filter(({ status, isRenewed }) => status === 'valid' && !isRenewed);
  return (
    <Shelf kind="certification" credentials={credentials} note={note}>
      {issuedHere.map((certificate) => (
        <Tile key={certificate.id} label={certificate.title} icon={<CertificateIcon />}>
          <Stack gap={4} miw={0}>
            <Group gap={6}>
              <Anchor component={Link} to={paths.myCertificates} fw={650} c="inherit" dir="auto">
                {certificate.title}
              </Anchor>
              <CertificateBadge certificate={certificate} />
            </Group>
            <Text size="sm" c="dimmed" dir="auto">
              {certificate.organisation}
            </Text>
            <Text size="sm">{validityText(certificate)}</Text>
          </Stack>
        </Tile>
      ))}
    </Shelf>
  );
}

export function Badges({ earned, credentials, note }: Held & { earned: Passport['badges'] }) {
  const { t } = useTranslation();
  const { date } = useDates();
  return (
    <Shelf kind="badge" credentials={credentials} note={note}>
      {earned.map(({ card, earnedAt }) => (
        <Tile key={card.id} label={card.title} icon={<KindIcon kind="badge" />}>
          <div>
            <Text fw={650} dir="auto">
              {card.title}
            </Text>
            <Text size="sm" c="dimmed">
              {t(card.cardType === 'journey' ? 'passport.journeyBadge' : 'passport.pathwayBadge', {
                date: date(earnedAt),
              })}
            </Text>
          </div>
        </Tile>
      ))}
    </Shelf>
  );
}

interface ShelfProps extends Held {
  kind: 'certification' | 'badge';
  /** What was earned here, which follows what the person has added. */
  children: ReactNode[];
}

function Shelf({ kind, credentials, note, children }: ShelfProps) {
  const { t } = useTranslation();
  const [editing, setEditing] = useState<Credential | 'new'>();
  return (
    <Section title={t(`passport.shelves.${kind}.title`)} description={note}>
      {credentials.length + children.length === 0 ? (
        <NothingYet text={t(`passport.shelves.${kind}.none`)} />
      ) : (
        <SimpleGrid type="container" cols={{ base: 1, '46rem': 2 }} spacing="sm">
          {credentials.map((credential) => (
            <Tile
              key={credential.id}
              label={credential.title}
              icon={<KindIcon kind={credential.kind} />}
            >
              <CredentialFacts credential={credential} />
              <EntryActions
                entry={credential}
                removal={removeCredential}
                warning={t('passport.removeCredential')}
                onEdit={() => setEditing(credential)}
              />
            </Tile>
          ))}
          {children}
        </SimpleGrid>
      )}
      <AddButton label={t(`passport.shelves.${kind}.add`)} onClick={() => setEditing('new')} />
      {editing && (
        <CredentialDialog
          kind={kind}
          credential={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}

const Tile = ({
  label,
  icon,
  children,
}: {
  label: string;
  icon: ReactNode;
  children: ReactNode;
}) => (
  <Card component="article" aria-label={label} padding="md">
    <Group wrap="nowrap" align="flex-start" gap="sm">
      <Group visibleFrom="xs" flex="none">
        {icon}
      </Group>
      {children}
    </Group>
  </Card>
);

function KindIcon({ kind }: { kind: CredentialKind }) {
  const Picture = kind === 'badge' ? IconRosetteDiscountCheck : IconCertificate;
  return (
    <ThemeIcon variant="light" size={40} radius="xl">
      <Picture size={22} stroke={1.6} aria-hidden />
    </ThemeIcon>
  );
}
