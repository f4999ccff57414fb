export default `
  create table rewordings (
    language text not null,
    key text not null,
    -- Null once it is taken back. The row stays, so that its version goes on rising.
    text text,
    version int not null default 1,
    primary key (language, key)
  );
`;
