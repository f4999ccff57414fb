// The least that a request can cost here: Fastify, one indexed query, and nothing of Trellis.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
await pool.query(
  `create table people as select id, 'Person ' || id as name from generate_series(1, 100000) id; alter table people add primary key (id)`,
);

const server = Fastify();
server.get<{ Params: { id: string } }>('/people/:id', async ({ params }) => {
  const { rows } = await pool.query<{ id: number; name: string }>(
    'select id, name from people where id = $1',
    [params.id],
  );
  return rows;
});
process.stdout.write(await server.listen({ host: '127.0.0.1', port: 0 }));
