// Blocks of facts are now stored by column. They are made from the other tables, and the first dashboard to be opened asks for new ones.
export default `
  delete from fact_blocks;
  delete from fact_refreshes;
`;
