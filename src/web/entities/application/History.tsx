import { Stack, Text, Timeline } from '@mantine/core';
import { t } from 'i18next';
import type { ApplicationInFull, PastMove } from '#contract/applications.ts';
import { VerifiedMark } from '#web/entities/skill/EvidenceList.tsx';
import { useLevels } from '#web/entities/skill/levels.tsx';
import { useDates } from '#web/lib/format.ts';

function sentenceOf({ state, party, actor }: PastMove, before: PastMove | undefined): string {
  const name = actor?.name;
  if (party === null) return t('applications.history.ended');
  if (party === 'calendar') return t('applications.history.startDate');
  if (party === 'manager')
    return t(`applications.history.${state === 'rejected' ? 'notReleased' : 'released'}`, { name });
  if (state === 'pending') return t(`applications.history.pendingBy.${party}`, { name });
  if (state === 'withdrawn' && before?.state === 'pendingconfirmation')
    return t('applications.history.declined', { name });
  return t(`applications.history.${state}`, { name });
}

export function History({ history }: { history: PastMove[] }) {
  const { dateTime } = useDates();
  return (
    <Timeline active={history.length} bulletSize={12} lineWidth={2}>
      {history.map((move, index) => (
        <Timeline.Item key={move.id} mt={index > 0 ? 'md' : 0}>
          <Text size="sm" fw={600} lh={1.2}>
            {sentenceOf(move, history[index - 1])}
          </Text>
          <Text size="xs" c="dimmed">
            {dateTime(move.movedAt)}
          </Text>
          <Said {...move} />
        </Timeline.Item>
      ))}
    </Timeline>
  );
}

/** The reason and the words that came with a move. */
export function Said({ reason, comment }: Pick<PastMove, 'reason' | 'comment'>) {
  return (
    <>
      {reason && reason !== 'other' && (
        <Text size="sm" mt={4}>
          {t('applications.reasonWas', { reason: t(`applications.reasons.${reason}`) })}
        </Text>
      )}
      {comment && (
        <Text size="sm" mt={4} dir="auto" className="quoted">
          {comment}
        </Text>
      )}
    </>
  );
}

export function ConfirmedSkills({ skills }: { skills: ApplicationInFull['confirmedSkills'] }) {
  const { nameOf } = useLevels();
  return (
    skills.length > 0 && (
      <div>
        <Text size="sm" fw={600}>
          {t('applications.confirmedSkills')}
        </Text>
        <Stack component="ul" gap={2} m={0} mt={4} p={0} style={{ listStyle: 'none' }}>
          {skills.map(({ id, name, level }) => (
            <Text key={id} component="li" size="sm">
              <VerifiedMark /> {t('applications.skillAt', { name, level: nameOf(level) })}
            </Text>
          ))}
        </Stack>
      </div>
    )
  );
}
