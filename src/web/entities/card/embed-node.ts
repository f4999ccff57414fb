import { Node } from '@tiptap/react';
import { embedAttributes, embedUrl } from '#rules/embeds.ts';

/** A video or a slide deck within rich text. */
export const Embed = Node.create({
  name: 'embed',
  group: 'block',
  atom: true,
  addAttributes: () => ({ src: {}, title: { default: '' } }),
  parseHTML: () => [
    {
      tag: 'iframe',
      getAttrs: (element) => (embedUrl(element.getAttribute('src') ?? '') ? null : false),
    },
  ],
  renderHTML: ({ HTMLAttributes }) => ['iframe', { ...HTMLAttributes, ...embedAttributes }],
});
