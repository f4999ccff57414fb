import { z } from 'zod';
import { email, text } from '#contract/common.ts';
import { textSetting } from '#modules/org/api.ts';

export const mailSenderName = textSetting('mailSenderName', 'mail', text(100));
export const mailReplyTo = textSetting('mailReplyTo', 'mail', z.union([text(0), email], 'email'));
export const mailFooter = textSetting('mailFooter', 'mail', text(500));
