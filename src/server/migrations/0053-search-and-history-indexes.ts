export default `
  -- A search for a common word asks which of thousands are open.
  create index open_opportunities on opportunities (id) include (published_at, closes_at, deadline_at, ends_at) where status = 'published';
  -- Someone's history leaves out lessons, and can tell them without reading each card.
  create index lessons on cards (id) where course_id is not null;
`;
