export default `
  create table outline_items (
    outline_id bigint references cards,
    card_id bigint references cards,
    is_optional boolean not null,
    primary key (outline_id, card_id),
    check (outline_id <> card_id)
  );
  create index on outline_items (card_id);

  create table outline_places (
    enrolment_id bigint primary key references enrolments,
    last_opened_id bigint references cards,
    retaken_ids jsonb not null default '[]',
    announced_week smallint
  );
`;
