export default class FailOnSkip {
  skipped = [];

  onTestEnd(test, { status }) {
    if (status === 'skipped') this.skipped.push(test.title);
  }

  async onEnd() {
    if (!process.env.TRELLIS_NO_SKIPS || this.skipped.length === 0) return undefined;
    process.stderr.write(`Skipped tests fail this run: ${this.skipped.join('; ')}\n`);
    return { status: 'failed' };
  }
}
