export default `
  create table subscription_plans (
    id bigint generated always as identity primary key,
    sku text not null,
    name text not null,
    description text not null,
    amount integer not null check (amount > 0),
    currency text not null,
    months integer not null check (months > 0),
    includes_paid_content boolean not null,
    is_offered boolean not null,
    version integer not null default 1
  );
  create unique index on subscription_plans (lower(sku));

  create table payments (
    id bigint generated always as identity primary key,
    person_id bigint not null references people,
    plan_id bigint references subscription_plans,
    card_id bigint references cards,
    title text not null,
    months integer,
    includes_paid_content boolean not null,
    amount integer not null check (amount > 0),
    currency text not null,
    refunded_amount integer not null default 0,
    method text not null check (method in ('stripe', 'invoice')),
    invoice_number text,
    reference text unique,
    session_id text unique,
    checkout_url text,
    payment_intent text unique,
    next text,
    status text not null check (status in ('pending', 'processing', 'paid', 'refunded', 'failed', 'expired')),
    receipt_number integer unique,
    created_at timestamptz not null,
    paid_at timestamptz,
    starts_at timestamptz,
    ends_at timestamptz,
    is_cancelled boolean not null default false,
    check (num_nonnulls(plan_id, card_id) = 1),
    check ((plan_id is null) = (months is null)),
    check (refunded_amount between 0 and amount),
    check ((status in ('paid', 'refunded')) = (receipt_number is not null))
  );
  create index on payments (person_id);
  create index on payments (ends_at) where status = 'paid';

  create table stripe_account (
    is_only boolean primary key default true check (is_only),
    sealed_secret_key text not null,
    sealed_webhook_secret text not null,
    mode text not null check (mode in ('test', 'live')),
    last_event_at timestamptz
  );

  create table stripe_refunds (payment_intent text primary key, amount bigint not null);

  create table wallets (
    person_id bigint primary key references people,
    balance bigint not null default 0 check (balance >= 0)
  );

  create table coin_grants (id bigint generated always as identity primary key, reason text not null);

  create table ledger_entries (
    id bigint generated always as identity primary key,
    person_id bigint not null references wallets,
    kind text not null check (kind in ('granted', 'earned', 'spent', 'refunded', 'withdrawn')),
    amount integer not null,
    balance bigint not null check (balance >= 0),
    card_id bigint references cards,
    completion_id bigint,
    grant_id bigint references coin_grants,
    reverses_id bigint unique references ledger_entries,
    at timestamptz not null,
    check (amount <> 0 and (amount < 0) = (kind in ('spent', 'withdrawn')))
  );
  create index on ledger_entries (person_id, id);
  create unique index on ledger_entries (person_id, card_id) where kind = 'earned';
  create trigger append_only before update or delete or truncate on ledger_entries
    execute function refuse_change();
`;
