import { expect, test } from 'vitest';
import { mailAsHtml } from './mail-layout.ts';

test('in a mail that runs from the right, what people wrote keeps its own direction', () => {
  const html = mailAsHtml({
    language: 'he',
    direction: 'rtl',
    organisation: 'Acme Ltd.',
    colour: '#aa3366',
    subject: 'נושא',
    greeting: 'שלום,',
    items: [{ message: 'הודעה', detail: '', quote: 'Do this first!', url: 'https://acme.test/' }],
    remark: '',
    action: { label: 'לצפייה', url: 'https://acme.test/' },
    footer: 'סיבה',
    ownFooter: 'No. 12 <Bristol>.',
    footerLinks: [],
  });

  expect(html).toContain('<html lang="he" dir="rtl">');
  const written = html.matchAll(/<p dir="auto" style="[^"]*text-align:right[^"]*">(.*?)<\/p>/g);
  expect([...written].map(([, text]) => text)).toEqual([
    'Acme Ltd.',
    'Do this first!',
    'No. 12 &lt;Bristol&gt;.',
  ]);
});
