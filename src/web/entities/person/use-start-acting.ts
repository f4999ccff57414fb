import { useMutation } from '@tanstack/react-query';
import { startActing } from '#contract/accounts.ts';
import type { InputOf } from '#contract/endpoint.ts';
import { paths } from '#rules/paths.ts';
import { call } from '#web/lib/api.ts';
import { reportFailure } from '#web/lib/queries.ts';
import { restartAt } from '#web/lib/session.ts';

const firstPages = {
  impersonation: paths.visit,
  user_dashboard: '/',
  manager_dashboard: paths.dashboard,
};

export const useStartActing = () =>
  useMutation({
    mutationFn: (input: InputOf<typeof startActing>) =>
      call(startActing, input).then(() => restartAt(firstPages[input.type])),
    onError: reportFailure,
  });
