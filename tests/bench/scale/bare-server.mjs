// The yardstick for a deal read: one row by its key, with no sign-in, access check, decryption or encryption.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
const server = Fastify().get('/deals/:id', async ({ params }) => {
  const { rows } = await pool.query(
    'select id, reference, version, status, borrower_names, address, loan_cents from deals where id = $1',
    [params.id],
  );
  return rows[0];
});
console.log(await server.listen({ host: '127.0.0.1', port: 0 }));
