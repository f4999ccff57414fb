import { Button, Card, Group, Stack, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { decideCredential, listCredentialReviews, type Credential } from '#contract/passports.ts';
import { paths } from '#rules/paths.ts';
import { CredentialFacts } from '#web/entities/credential/CredentialFacts.tsx';
import { confirmDone, queryOf } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { useApiForm } from '#web/lib/use-api-form.ts';
import { FormDialog } from '#web/ui/FormDialog.tsx';
import { Section } from '#web/ui/Page.tsx';
import { AllClear, Loaded } from '#web/ui/states.tsx';

interface Deciding {
  credential: Credential;
  decision: 'verified' | 'declined';
}

export function WaitingCredentials() {
  const { t } = useTranslation();
  const enabled = useCanUse()(decideCredential);
  const query = useQuery({ ...queryOf(listCredentialReviews, {}), enabled });
  const more = { to: paths.credentialReviews, label: t('passport.reviews.all') };
  return (
    enabled && (
      <Section title={t('passport.reviews.waiting')} more={more}>
        <Loaded query={query}>
          {({ items }) =>
            items.length > 0 ? (
              <CredentialReviews items={items} />
            ) : (
              <AllClear text={t('passport.reviews.noneWaiting')} />
            )
          }
        </Loaded>
      </Section>
    )
  );
}

export function CredentialReviews({ items }: { items: Credential[] }) {
  const { t } = useTranslation();
  const [deciding, setDeciding] = useState<Deciding>();
  return (
    <>
      <Card padding={0} className="divided">
        {items.map((credential) => (
          <Group
            key={credential.id}
            component="article"
            aria-label={credential.title}
            p="md"
            align="flex-start"
          >
            <Stack gap={2} flex="1 1 18rem" miw={0}>
              <Text size="sm" fw={600} dir="auto">
                {credential.person.name}
              </Text>
              <CredentialFacts credential={credential} />
            </Stack>
            <Group gap="xs">
              {(['declined', 'verified'] as const)
                .filter((decision) => decision !== credential.state)
                .map((decision) => (
                  <Button
                    key={decision}
                    variant={decision === 'verified' ? 'light' : 'default'}
                    onClick={() => setDeciding({ credential, decision })}
                  >
                    {t(`passport.reviews.decide.${decision}`)}
                  </Button>
                ))}
            </Group>
          </Group>
        ))}
      </Card>
      {deciding && <DecisionDialog {...deciding} onClose={() => setDeciding(undefined)} />}
    </>
  );
}

function DecisionDialog({ credential, decision, onClose }: Deciding & { onClose: () => void }) {
  const { t } = useTranslation();
  const { id, version, title, person } = credential;
  const form = useApiForm(decideCredential, {
    initialValues: { comment: '' },
    toInput: ({ comment }) => ({ id, version, decision, comment }),
    onSuccess() {
      confirmDone(t(`passport.reviews.done.${decision}`, { title }));
      onClose();
    },
  });
  return (
    <FormDialog
      title={t(`passport.reviews.ask.${decision}`, { title })}
      form={form}
      submitLabel={t(`passport.reviews.decide.${decision}`)}
      onClose={onClose}
    >
      <Text size="sm">{t(`passport.reviews.effect.${decision}`, { name: person.name })}</Text>
      <Textarea
        label={t(
          decision === 'verified' ? 'approvals.comment.approved' : 'approvals.comment.declined',
        )}
        autosize
        minRows={2}
        dir="auto"
        data-autofocus
        {...form.fields.getInputProps('comment')}
      />
    </FormDialog>
  );
}
