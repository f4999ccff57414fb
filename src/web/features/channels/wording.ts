import { t } from 'i18next';
import type { ChannelSection, ChannelWidget } from '#contract/channel-layout.ts';

export const sectionTitle = ({ title, source }: Pick<ChannelSection, 'title' | 'source'>) =>
  title || t(`channels.sources.${source}`);

export const widgetTitle = (widget: ChannelWidget) =>
  ('title' in widget && widget.title) || t(`channels.widgets.kinds.${widget.kind}`);
