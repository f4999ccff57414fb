export default `
  create table personal_shares (
    id bigint generated always as identity primary key,
    card_id bigint not null references cards,
    person_id bigint not null references people,
    shared_by bigint not null references people,
    message text not null,
    shared_at timestamptz not null,
    withdrawn_at timestamptz
  );
  create unique index on personal_shares (person_id, card_id, shared_by) where withdrawn_at is null;
  create index on personal_shares (shared_by, shared_at);
`;
