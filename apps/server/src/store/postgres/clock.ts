/** SQL for times in seconds since 1970. Leases go by the database's clock alone, so nodes' clocks need not agree. */

export const DATABASE_NOW = 'extract(epoch from clock_timestamp())::float8';

export const DATABASE_STARTED = 'extract(epoch from pg_postmaster_start_time())::float8';
