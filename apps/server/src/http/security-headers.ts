import { createHash } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { ERROR_PAGE_STYLE } from './errors.ts';

const errorStyleHash = createHash('sha256').update(ERROR_PAGE_STYLE).digest('base64');

const CONTENT_POLICY = [
  "default-src 'none'",
  // Physics and the model decoders are WebAssembly.
  "script-src 'self' 'wasm-unsafe-eval'",
  `style-src 'self' 'sha256-${errorStyleHash}'`,
  // A model's textures are read back from blobs, and Three.js makes its Draco workers from them.
  "img-src 'self' blob: data:",
  "connect-src 'self' blob:",
  "worker-src 'self' blob:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The transcoder of KTX2 textures needs `eval`. It gets that in a worker that can reach nothing. */
const TRANSCODER_POLICY = "default-src 'none'; script-src blob: 'unsafe-eval'";
const TRANSCODER_PATH = /^\/assets\/transcoder-worker-[\w-]+\.js$/;

/** HSTS is left to whatever holds the certificate: with `--lan`, it would lock browsers out of a self-signed one. */
const HEADERS = {
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Permissions-Policy': 'microphone=(self), camera=(), geolocation=()',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

export const securityHeaders: MiddlewareHandler = (c, next) => {
  for (const [name, value] of Object.entries(HEADERS)) c.header(name, value);
  c.header('Content-Security-Policy', TRANSCODER_PATH.test(c.req.path) ? TRANSCODER_POLICY : CONTENT_POLICY);
  return next();
};
