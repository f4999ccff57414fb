import { getDocument, OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** A PDF as PDF.js reads it. Each page has the text that would be copied, and what is drawn for each character, from the left. */
export async function readPdf(bytes: Uint8Array) {
  const loading = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
  const document = await loading.promise;
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { fnArray, argsArray } = await page.getOperatorList();
    const glyphs = [];
    let font;
    for (const [index, operator] of fnArray.entries()) {
      const [first] = argsArray[index] ?? [];
      if (operator === OPS.setFont)
        font = await new Promise((resolve) => page.commonObjs.get(first, resolve));
      if (operator !== OPS.showText) continue;
      for (const { unicode, width, operatorListId } of first) {
        const drawing = font.charProcOperatorList.get(operatorListId);
        const path = drawing.argsArray[drawing.fnArray.indexOf(OPS.constructPath)];
        glyphs.push({
          character: unicode,
          width,
          outline: path ? Array.from(path[1][0]).join(' ') : '',
        });
      }
    }
    const items = (await page.getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, transform, width, height }) => ({
        text: str,
        x: transform[4],
        y: transform[5],
        width,
        size: height,
      }));
    const lines = Map.groupBy(items, ({ y }) => Math.round(y));
    pages.push({
      glyphs,
      items,
      text: [...lines.values()].map((line) => line.map(({ text }) => text).join(' ')).join('\n'),
      links: (await page.getAnnotations()).map(({ url }) => url),
      pictures: fnArray.filter((operator) => operator === OPS.paintImageXObject).length,
    });
  }
  await loading.destroy();
  return pages;
}
