import * as contract from '#contract/notifications.ts';
import { route } from '#platform/http/route.ts';
import { listNotifications, markSeen } from './inbox.ts';
import { listOutbox, readMail, retryMail, sendTestMail } from './outbox.ts';
import { getPreferences, setPreferences } from './preferences.ts';
import { countUnseen, watchUnseen } from './unseen.ts';
import { readToken, unsubscribe } from './unsubscribe.ts';

export const routes = [
  route(contract.listNotifications, listNotifications),
  route(contract.markSeen, markSeen),
  route(contract.getUnseenCount, (ctx, _, exchange) => {
    exchange.follow((send) => watchUnseen(ctx, send));
    return countUnseen(ctx);
  }),

  route(contract.getNotificationPreferences, getPreferences),
  route(contract.setNotificationPreferences, async (ctx, changes) => {
    await setPreferences(ctx, ctx.actor.id, changes);
    return getPreferences(ctx);
  }),
  route(contract.checkUnsubscribeLink, async (ctx, { token }) => ({
    scope: (await readToken(ctx, token))?.scope ?? null,
  })),
  route(contract.unsubscribe, unsubscribe),
  route(contract.unsubscribeInOneClick, unsubscribe),

  route(contract.listOutbox, listOutbox),
  route(contract.readMail, readMail),
  route(contract.retryMail, retryMail),
  route(contract.sendTestMail, sendTestMail),
];
