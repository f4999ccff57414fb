import { Group, Stack, Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import {
  GlobalWorkerOptions,
  getDocument,
  TextLayer,
  version,
  type PDFDocumentProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
// oxlint-disable-next-line import/default -- Vite makes it
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Pager } from '#web/ui/Pager.tsx';
import { ErrorNotice, Loading } from '#web/ui/states.tsx';
import classes from './PdfPages.module.css';

GlobalWorkerOptions.workerSrc = workerUrl;

const support = `${window.location.origin}/assets/pdfjs-${version}`;
const options = {
  // Only the ranges of the pages that are looked at are fetched.
  disableAutoFetch: true,
  disableStream: true,
  // The content security policy allows no WebAssembly, so scans are decoded by the scripts beside it.
  useWasm: false,
  wasmUrl: `${support}/wasm/`,
  cMapUrl: `${support}/cmaps/`,
  standardFontDataUrl: `${support}/standard_fonts/`,
};

/** A PDF, a page at a time. Phones show none in a frame, and this runs none of its scripts. */
export default function PdfPages({ url, name }: { url: string; name: string }) {
  const { t } = useTranslation();
  const [pdf, setPdf] = useState<PDFDocumentProxy | 'failed'>();
  const [number, setNumber] = useState(1);

  useEffect(() => {
    const task = getDocument({ url, ...options });
    task.promise.then(setPdf, () => task.destroyed || setPdf('failed'));
    return () => void task.destroy();
  }, [url]);

  if (pdf === 'failed') return <ErrorNotice>{t('learning.cannotShowPdf')}</ErrorNotice>;
  if (!pdf) return <Loading />;
  return (
    <Stack component="section" gap="xs" aria-label={name} data-player>
      <Group justify="space-between" gap="xs">
        <Text component="output" size="sm" c="dimmed">
          {t('learning.pageOf', { number, total: pdf.numPages })}
        </Text>
        <Pager siblings={0} total={pdf.numPages} value={number} onChange={setNumber} />
      </Group>
      <PdfPage pdf={pdf} number={number} />
    </Stack>
  );
}

/** The page as a picture, under its words, which are unseen but can be selected and read aloud. */
async function draw(pdf: PDFDocumentProxy, number: number, width: number) {
  const page = await pdf.getPage(number);
  const scale = width / page.getViewport({ scale: 1 }).width;
  const sharp = page.getViewport({ scale: scale * Math.max(2, window.devicePixelRatio) });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: sharp.width,
    height: sharp.height,
  });
  await page.render({ canvas, viewport: sharp }).promise;

  const container = document.createElement('div');
  container.style.setProperty('--total-scale-factor', String(scale));
  const viewport = page.getViewport({ scale });
  await new TextLayer({
    container,
    viewport,
    textContentSource: await page.getTextContent(),
  }).render();
  return [canvas, container];
}

function PdfPage({ pdf, number }: { pdf: PDFDocumentProxy; number: number }) {
  const { t } = useTranslation();
  const { ref, width } = useElementSize();
  const sheet = useRef<HTMLDivElement>(null);
  const [failedPage, setFailedPage] = useState<number>();

  useEffect(() => {
    let isWanted = width > 0;
    if (isWanted)
      draw(pdf, number, width).then(
        (layers) => isWanted && sheet.current?.replaceChildren(...layers),
        () => isWanted && setFailedPage(number),
      );
    return () => void (isWanted = false);
  }, [pdf, number, width]);

  return (
    <div ref={ref}>
      {failedPage === number && <ErrorNotice>{t('learning.cannotShowPdf')}</ErrorNotice>}
      <div ref={sheet} className={classes.sheet} dir="ltr" hidden={failedPage === number} />
    </div>
  );
}
