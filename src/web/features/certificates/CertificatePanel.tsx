import {
  Alert,
  Button,
  Card,
  Group,
  NumberInput,
  Radio,
  SimpleGrid,
  Stack,
  Switch,
  Text,
  TextInput,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconExternalLink } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { certificateTerms, type CardTerms } from '#contract/card-terms.ts';
import {
  certifyEarlierCompletions,
  countUncertified,
  previewCertificate,
} from '#contract/certificates.ts';
import { urlOf } from '#contract/endpoint.ts';
import type { PartEditorProps } from '#web/entities/card/kinds.ts';
import { confirmDone, queryOf, useAction } from '#web/lib/queries.ts';
import { useCanUse } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/ConfirmDialog.tsx';
import { Section } from '#web/ui/Page.tsx';

type Terms = NonNullable<CardTerms['certificate']>;

export function CertificatePanel({ card, fields, set, errorAt }: PartEditorProps) {
  const { t } = useTranslation();
  const mayOffer = useCanUse()(previewCertificate);
  const terms = fields.certificate;
  // Switching it off and on again brings back what was typed.
  const [kept, keep] = useState(terms ?? certificateTerms.parse({}));
  if (!mayOffer) return null;
  const isSound = certificateTerms.safeParse(terms).success;

  function change(changes: Partial<Terms>) {
    const certificate = { ...(terms ?? kept), ...changes };
    keep(certificate);
    set({ certificate });
  }

  return (
    <Card>
      <Section title={t('certificates.certificate')}>
        <Switch
          label={t('certificates.editor.award')}
          description={t('certificates.editor.awardText')}
          checked={terms !== null}
          onChange={(event) =>
            event.currentTarget.checked ? change({}) : set({ certificate: null })
          }
        />
        {terms && (
          <Stack mt="xs">
            <Validity
              months={terms.validMonths}
              error={errorAt('certificate.validMonths')}
              onChange={(validMonths) => change({ validMonths })}
            />
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              {(['signatoryName', 'signatoryTitle'] as const).map((field) => (
                <TextInput
                  key={field}
                  label={t(`certificates.editor.${field}`)}
                  dir="auto"
                  maxLength={100}
                  value={terms[field]}
                  error={errorAt(`certificate.${field}`)}
                  onChange={(event) => change({ [field]: event.currentTarget.value })}
                />
              ))}
            </SimpleGrid>
            <Group>
              <Button
                component="a"
                disabled={!isSound}
                href={
                  isSound
                    ? urlOf(previewCertificate, {
                        ...terms,
                        id: card.id,
                        validMonths: terms.validMonths ?? undefined,
                      })
                    : undefined
                }
                target="_blank"
                variant="default"
                leftSection={<IconExternalLink size={16} aria-hidden />}
              >
                {t('certificates.editor.preview')}
              </Button>
            </Group>
            {card.publishedVersion && <EarlierCompletions cardId={card.id} />}
          </Stack>
        )}
      </Section>
    </Card>
  );
}

interface ValidityProps {
  months: number | null;
  error: string | undefined;
  onChange: (months: number | null) => void;
}

function Validity({ months, error, onChange }: ValidityProps) {
  const { t } = useTranslation();
  // An empty box is on its way to another number, and does not mean "for ever".
  const [isEmpty, setEmpty] = useState(false);
  return (
    <>
      <Radio.Group
        label={t('certificates.editor.validity')}
        value={months === null ? 'always' : 'limited'}
        onChange={(choice) => onChange(choice === 'always' ? null : 12)}
      >
        <Group mt={6}>
          <Radio value="always" label={t('certificates.editor.always')} />
          <Radio value="limited" label={t('certificates.editor.limited')} />
        </Group>
      </Radio.Group>
      {months !== null && (
        <NumberInput
          label={t('certificates.editor.months')}
          description={t('certificates.editor.monthsText')}
          hideControls
          allowDecimal={false}
          allowNegative={false}
          styles={{ wrapper: { maxWidth: 140 } }}
          value={isEmpty ? '' : months}
          error={error}
          onChange={(typed) => {
            setEmpty(typed === '');
            if (typed !== '') onChange(Number(typed));
          }}
          onBlur={() => setEmpty(false)}
        />
      )}
    </>
  );
}

function EarlierCompletions({ cardId }: { cardId: number }) {
  const { t } = useTranslation();
  const { count = 0, isOffered } = useQuery(queryOf(countUncertified, { id: cardId })).data ?? {};
  const [isAsking, asking] = useDisclosure();
  const certify = useAction(certifyEarlierCompletions, (issued) => {
    asking.close();
    confirmDone(t('certificates.editor.issued', issued));
  });
  if (count === 0) return null;

  return (
    <Alert color="gray">
      <Group justify="space-between">
        <Text size="sm" flex="1 1 16rem">
          {t(isOffered ? 'certificates.editor.earlier' : 'certificates.editor.earlierLater', {
            count,
          })}
        </Text>
        {isOffered && (
          <Button variant="default" onClick={asking.open}>
            {t('certificates.editor.issue')}
          </Button>
        )}
      </Group>
      {isAsking && (
        <ConfirmDialog
          isHarmless
          title={t('certificates.editor.issueTitle', { count })}
          text={t('certificates.editor.issueText')}
          confirmLabel={t('certificates.editor.issue')}
          isPending={certify.isPending}
          onConfirm={() => certify.mutate({ id: cardId })}
          onClose={asking.close}
        />
      )}
    </Alert>
  );
}
