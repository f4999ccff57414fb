import type { CertificateStatus, PrintedCertificate } from '#contract/certificates.ts';
import type { Pdf } from '#platform/pdf/pdf.ts';
import { fromReadingSide, inks, type Lettering } from '#platform/pdf/side.ts';
import type { Translator } from '#platform/translate.ts';
import { shadesOf } from '#rules/shades.ts';

export interface Sheet extends Omit<PrintedCertificate, 'status' | 'endedOn'> {
  status: CertificateStatus | 'specimen';
  colour: string;
  logo: Buffer | null;
  signatoryName: string | null;
  signatoryTitle: string | null;
  address: URL;
}

const { muted } = inks;
const red = '#b42318';

/** In points, as read from left to right. For Arabic the whole page is mirrored. */
const band = 210;
const [start, column] = [band + 56, 520];

export async function drawCertificate(pdf: Pdf, sheet: Sheet, words: Translator): Promise<void> {
  const { page } = pdf;
  const { direction, language } = words;
  const shades = shadesOf(sheet.colour);
  const { leftOf, put, rule, picture } = fromReadingSide(pdf, direction);
  const say = (key: string, params = {}) => words.text(`certificate.${key}`, params);
  const dayText = (day: string) =>
    new Date(day).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });

  async function drawIssuer() {
    let y = 52;
    if (sheet.logo) {
      picture(sheet.logo, start, y - 6, 180, 36);
      y += 34;
    }
    await put(sheet.organisation, start, y, {
      size: sheet.logo ? 10 : 17,
      weight: 600,
      // Clear of the stamp.
      width: 300,
      height: sheet.logo ? 42 : 60,
    });
  }

  async function drawAward() {
    const wide = { width: column };
    const parts: [text: string, style: Lettering, gapAfter: number][] = [
      [say('heading'), { ...wide, size: 19, weight: 600, colour: shades[7], direction }, 20],
      [say('awardedTo'), { ...wide, size: 12, colour: muted, direction }, 0],
      [sheet.holder ?? say('erased'), { ...wide, size: 40, weight: 600, height: 84 }, 8],
      [say('forCompleting'), { ...wide, size: 12, colour: muted, direction }, 2],
      [sheet.title, { ...wide, size: 22, height: 64 }, 0],
    ];
    let height = 0;
    for (const [text, style, gap] of parts) height += (await pdf.set(text, style)).height + gap;
    let y = 250 - height / 2;
    for (const [text, style, gap] of parts) y = (await put(text, start, y, style)) + gap;
  }

  async function drawFacts() {
    const { score, creditMinutes, expiresOn } = sheet;
    const number = (value: number, options: Intl.NumberFormatOptions) =>
      value.toLocaleString(language, { maximumFractionDigits: 2, unitDisplay: 'long', ...options });
    const credit =
      creditMinutes < 60
        ? number(creditMinutes, { style: 'unit', unit: 'minute' })
        : number(creditMinutes / 60, { style: 'unit', unit: 'hour' });
    const facts = [
      { label: 'completedOn', value: dayText(sheet.completedOn), width: 160 },
      { label: 'validUntil', value: expiresOn ? dayText(expiresOn) : say('noExpiry'), width: 160 },
      score !== null && {
        label: 'score',
        value: number(score / 100, { style: 'percent' }),
        width: 90,
      },
      creditMinutes > 0 && { label: 'credit', value: credit, width: 110 },
    ].filter((fact) => fact !== false);

    rule(start, 400, column);
    let x = start;
    for (const { label, value, width } of facts) {
      const fitting = { width: width - 10, height: 18, direction };
      await put(say(label), x, 414, { ...fitting, size: 9, colour: muted });
      await put(value, x, 428, { ...fitting, size: 12, weight: 600 });
      x += width;
    }
  }

  async function drawFoot() {
    const { signatoryName, signatoryTitle } = sheet;
    let y = 480;
    if (signatoryName)
      y = await put(signatoryName, start, y, { size: 13, weight: 600, width: column, height: 19 });
    if (signatoryTitle)
      await put(signatoryTitle, start, y, { size: 10, colour: muted, width: column, height: 15 });
    const issued = say('issued', { day: sheet.issuedOn, zone: sheet.timeZone });
    await put(issued, start, 542, { size: 8, colour: muted, width: column, direction });
  }

  async function drawVerification() {
    const { address, code } = sheet;
    const side = 112;
    const x = leftOf((band - side) / 2, side);
    page.roundedRect(x, 362, side, side, 8).fill('#ffffff');
    pdf.qrCode(address.href, x + 11, 373, side - 22);
    page.link(x, 362, side, 190, address.href);

    const style = { width: band - 32, colour: '#ffffff', align: 'center' } as const;
    await put(say('verifyAt'), 16, 486, { ...style, size: 8.5, height: 13, direction });
    await put(`${address.host}/verify`, 16, 499, {
      ...style,
      size: 9.5,
      height: 26,
      direction: 'ltr',
    });
    await put(code, 16, 538, { ...style, size: 11, weight: 600, direction: 'ltr' });
  }

  async function drawStamp(text: string) {
    const block = await pdf.set(text, { size: 26, weight: 600, width: 200, height: 40, direction });
    const x = leftOf(pdf.width - 262, 220);
    page.save().rotate(direction === 'rtl' ? 8 : -8, { origin: [x + 110, 86] });
    page.roundedRect(x, 60, 220, 52, 8).lineWidth(2.5).fillAndStroke('#ffffff', red);
    pdf.write(block, { x: x + 10, y: 86 - block.height / 2, align: 'center', colour: red });
    page.restore();
  }

  drawBand(pdf, leftOf(0, band), shades[7]);
  await drawIssuer();
  await drawAward();
  await drawFacts();
  await drawFoot();
  await drawVerification();
  // An expired certificate is still a true record, and says itself when it ended.
  if (sheet.status !== 'valid' && sheet.status !== 'expired')
    await drawStamp(say(`stamps.${sheet.status}`));
}

/** A strip of the brand's colour, with a seal in a rosette of fine lines. */
function drawBand({ page, height }: Pdf, left: number, colour: string): void {
  page.save().rect(left, 0, band, height).clip();
  page.rect(left, 0, band, height).fill(colour);
  page.translate(left + band / 2, 160).strokeColor('#ffffff');

  page.save().lineWidth(0.5).strokeOpacity(0.22);
  for (let petal = 0; petal < 36; petal++) page.rotate(5).ellipse(0, 0, 165, 58).stroke();
  page.restore();

  const edge = Array.from({ length: 240 }, (_, step): [number, number] => {
    const angle = (step / 240) * 2 * Math.PI;
    const radius = 46 + 1.8 * Math.cos(angle * 24);
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  page.polygon(...edge).fill('#ffffff');
  page.circle(0, 0, 37).lineWidth(0.8).stroke(colour);
  page
    .path('M -15 1 L -5 11 L 16 -11')
    .lineWidth(5)
    .lineCap('round')
    .lineJoin('round')
    .stroke(colour);
  page.restore();
}
