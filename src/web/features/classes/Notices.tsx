import { Alert } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import { useSearchParams } from 'react-router';
import type { Failure } from '#contract/common.ts';
import { limits } from '#rules/limits.ts';
import { codedText } from '#web/lib/error-text.ts';

export function FailureNotice({ failure }: { failure: Failure }) {
  return (
    <Alert color="orange" icon={<IconInfoCircle aria-hidden />}>
      {codedText('problems', failure, failure.detail)}
    </Alert>
  );
}

const launchRefusals = [
  'noSeat',
  'notWhileActing',
  'classCancelled',
  'classNotOnline',
  'meetingNotOpen',
];

/** Why a link to join a meeting led here instead. */
export function LaunchRefusal() {
  const code = useSearchParams()[0].get('refused') ?? '';
  const params = { minutes: limits.joinEarlyMinutes };
  return launchRefusals.includes(code) && <FailureNotice failure={{ code, params, detail: '' }} />;
}
