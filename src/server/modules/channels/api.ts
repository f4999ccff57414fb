export { decideChannelEntries } from './curate.ts';
export { addGroupChannel } from './group-channels.ts';
export { saveChannelLayout, saveChannelWidgets } from './layout.ts';
export { setChannelMembers } from './members.ts';
export { isVisibleChannel } from './policy.ts';
export { isFromFeed } from './post-entry.ts';
export { createChannel } from './save-channel.ts';
export { submitToChannel } from './submit-card.ts';
export { addChannelRule } from './tuning/edit-rules.ts';
