import type { z } from 'zod';
import type { Access, Endpoint } from '#contract/endpoint.ts';
import type { MailMode } from '#contract/notifications.ts';
import type { settingControls, SettingGroup, SettingValue } from '#contract/org.ts';
import type { OptionalFeature } from '#rules/features.ts';
import type { MessageParams } from '#rules/messages.ts';
import type { BuiltInRole, GrantablePermission } from '#rules/permissions.ts';
import type { Context, Services } from './context.ts';
import type { ContentRoute } from './http/content-server.ts';
import type { Caller, Exchange } from './http/exchange.ts';
import type { PageSources } from './http/page-policy.ts';
import type { ProtocolRoute } from './http/protocol-route.ts';
import type { PersonalData } from './personal-data.ts';

/** All that a module adds to the application. Its `module.ts` exports one of these. */
export interface Module {
  name: string;
  routes?: Route[];
  protocolRoutes?: ProtocolRoute[];
  contentRoutes?: ContentRoute[];
  /** How to export and erase one person. */
  personalData?: PersonalData;
  /** The permissions it owns, each with the lowest built-in role that holds it by default. */
  permissions?: Partial<Record<GrantablePermission, BuiltInRole>>;
  settings?: Setting[];
  notifications?: NotificationKind[];
  jobs?: Job[];
  subscriptions?: Subscription[];
  /** Ends whatever it has started in this process, once the jobs have stopped. */
  stop?(services: Services): Promise<void>;
  /** What it adds to the content security policy. Asked at each load of the application, as a visitor. */
  pageSources?(ctx: Context): Promise<PageSources>;
}

export interface Route {
  endpoint: Endpoint;
  /** The context is missing when no organisation answers at the request's host. */
  handle(ctx: Context | undefined, input: unknown, exchange: Exchange): Promise<unknown>;
}

export interface Setting<Value extends SettingValue = SettingValue> {
  /** Stable, and the name of its texts in the browser. */
  key: string;
  group: SettingGroup;
  control: (typeof settingControls)[number];
  /** For `choice` and `choices`. */
  options?: readonly string[];
  schema: z.ZodType<Value>;
  default: Value;
  /** Makes the setting a flag that switches this feature's endpoints and pages. */
  feature?: OptionalFeature;
  /** For a flag that is not alone in deciding: whether its feature is on for the actor. */
  decides?(ctx: Context, isOn: boolean): Promise<boolean>;
  /** Runs once all the changes of a request have been written, and can refuse one that does not fit the rest. */
  onChange?(
    ctx: Context,
    change: { before: SettingValue; caller: Caller | undefined },
  ): Promise<void>;
}

export interface NotificationKind<Params extends MessageParams = MessageParams> {
  /** Stable, and the name of its texts on the server and in the browser. */
  key: string;
  /** How it is mailed to someone who has not chosen. */
  mail: MailMode;
  /** Nobody can switch it off. */
  isMandatory?: boolean;
  /** It has no place in the inbox or among the preferences. */
  isMailOnly?: boolean;
  /** It is offered among the preferences only to these people, and only with this feature on. */
  access?: Access;
  feature?: OptionalFeature;
  /** Asked just before a mail goes, which can be long after its cause. */
  stillHolds?(ctx: Context, personId: number, params: Params): Promise<boolean>;
  /** Makes a file for one reader, just before their mail goes. */
  enclose?(ctx: Context, personId: number, params: Params): Promise<Enclosure>;
  /** For a letter: whether the actor, reading it in the outbox, may have its secret link. */
  mayReadLink?(ctx: Context, params: Params): Promise<boolean>;
}

export interface Enclosure {
  /** The key of a text that says what is enclosed, or why nothing is. */
  remark: string;
  file?: { filename: string; contentType: string; content: Buffer };
}

export interface Job<Data = unknown> {
  name: string;
  /** A cron expression in UTC. The job then runs for every organisation, with no data. */
  schedule?: string;
  /** May run more than once for the same data. */
  run(ctx: Context, data: Data): Promise<void>;
}

export interface Subscription<Payload = unknown> extends Job<Payload> {
  event: string;
  /** Runs in the publisher's transaction and can fail it. Otherwise it runs as a job after the commit. */
  inTransaction: boolean;
}
