import { createHmac } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { formPage, startWebServer } from './web-server.ts';

export const stripeKeys = { secretKey: 'sk_test_standin', webhookSecret: 'whsec_standin' };

let eventCount = 0;

/** An event as Stripe posts it. It is signed without the SDK, which is then checked against the documented scheme. */
export function signedEvent(type, object, at: Date, secret = stripeKeys.webhookSecret) {
  const body = JSON.stringify(
    { id: `evt_${++eventCount}`, object: 'event', type, data: { object } },
    null,
    2,
  );
  const t = Math.floor(at.getTime() / 1000);
  const v1 = createHmac('sha256', secret).update(`${t}.${body}`).digest('hex');
  const headers = {
    'content-type': 'application/json; charset=utf-8',
    'stripe-signature': `t=${t},v1=${v1}`,
  };
  return { body, headers };
}

/** The two calls of Stripe's that Trellis makes, and a page to pay on. `onPay` gets the session before the payer is sent back. */
export async function startStripe(onPay = async (_session) => {}) {
  const [sessions, refunds, headers] = [[], [], []];

  function openSession(form) {
    const id = `cs_test_${sessions.length + 1}`;
    const price = (name) => form.get(`line_items[0][price_data][${name}]`);
    sessions.push({
      id,
      url: `${server.url}/pay/${id}`,
      amount_total: Number(price('unit_amount')),
      currency: price('currency'),
      payment_intent: `pi_${id}`,
      payment_status: 'unpaid',
      success_url: form.get('success_url'),
      client_reference_id: form.get('client_reference_id'),
    });
    return sessions.at(-1);
  }

  const server = await startWebServer(async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const send = (status, body) => response.writeHead(status).end(JSON.stringify(body));

    const paying = sessions.find(({ id }) => request.url === `/pay/${id}`);
    if (paying && request.method === 'GET')
      return response
        .setHeader('content-type', 'text/html')
        .end(formPage('<form method="post"><button>Pay now</button></form>'));
    if (paying) {
      await onPay({ ...paying, payment_status: 'paid' });
      return response.writeHead(303, { location: paying.success_url }).end();
    }

    headers.push(request.headers);
    if (request.headers.authorization !== `Bearer ${stripeKeys.secretKey}`)
      return send(401, { error: { message: 'Invalid API Key provided: sk_test_****' } });
    if (request.url === '/v1/checkout/sessions') return send(200, openSession(form));
    if (request.url !== '/v1/refunds') return send(404, { error: { message: 'Unknown address' } });
    refunds.push(form.get('payment_intent'));
    return send(200, { id: `re_${refunds.length}`, status: 'succeeded' });
  });
  return { ...server, sessions, refunds, headers };
}
