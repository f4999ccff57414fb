import * as content from '#contract/channel-content.ts';
import * as layout from '#contract/channel-layout.ts';
import * as contract from '#contract/channels.ts';
import { route } from '#platform/http/route.ts';
import { decideChannelEntries, removeChannelCard } from './curate.ts';
import { getChannel } from './get-channel.ts';
import { addGroupChannel, removeGroupChannel } from './group-channels.ts';
import { getChannelLayout, saveChannelLayout, saveChannelWidgets } from './layout.ts';
import { listChannels } from './list-channels.ts';
import * as members from './members.ts';
import { listChannelCards, listChannelsForCard } from './read-cards.ts';
import { listCurationQueue, listOwnChannelEntries } from './read-entries.ts';
import { createChannel, deleteChannel, updateChannel } from './save-channel.ts';
import { submitToChannel, withdrawChannelEntry } from './submit-card.ts';
import * as rules from './tuning/edit-rules.ts';

export const routes = [
  route(contract.listChannels, listChannels),
  route(contract.getChannel, (ctx, { id }) => getChannel(ctx, id)),
  route(contract.createChannel, async (ctx, input) =>
    getChannel(ctx, await createChannel(ctx, input)),
  ),
  route(contract.updateChannel, async (ctx, input) => {
    await updateChannel(ctx, input);
    return getChannel(ctx, input.id);
  }),
  route(contract.deleteChannel, deleteChannel),
  route(contract.addGroupChannel, addGroupChannel),
  route(contract.removeGroupChannel, removeGroupChannel),

  route(contract.followChannel, members.followChannel),
  route(contract.unfollowChannel, members.unfollowChannel),
  route(contract.listChannelMembers, members.listChannelMembers),
  route(contract.listChannelCandidates, members.listChannelCandidates),
  route(contract.setChannelMembers, members.setChannelMembers),
  route(contract.removeChannelMember, members.removeChannelMember),

  route(layout.getChannelLayout, getChannelLayout),
  route(layout.saveChannelLayout, async (ctx, input) => {
    await saveChannelLayout(ctx, input);
    return getChannelLayout(ctx, input);
  }),
  route(layout.saveChannelWidgets, saveChannelWidgets),

  route(content.listChannelCards, listChannelCards),
  route(content.listChannelsForCard, listChannelsForCard),
  route(content.submitToChannel, submitToChannel),
  route(content.withdrawChannelEntry, withdrawChannelEntry),
  route(content.removeChannelCard, removeChannelCard),
  route(content.listCurationQueue, listCurationQueue),
  route(content.listOwnChannelEntries, listOwnChannelEntries),
  route(content.decideChannelEntries, decideChannelEntries),

  route(content.listChannelRules, rules.listChannelRules),
  route(content.addChannelRule, rules.addChannelRule),
  route(content.updateChannelRule, rules.updateChannelRule),
  route(content.deleteChannelRule, rules.deleteChannelRule),
  route(content.readChannelFeed, rules.readChannelFeed),
];
