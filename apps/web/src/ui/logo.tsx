import markUrl from './favicon.svg';

/** One stroke of a round pen for each letter, so that the wordmark needs no font. */
const LETTERS = [
  'M5 20 14 50 26 26 38 50 47 20',
  'M64 20V50M64 4v.1',
  'M82 50V20M82 34a14 14 0 0 1 28 0V50',
  'M156 35a15 15 0 1 0 0 .1M156 20V54a15 15 0 0 1-26 10',
  'M174 20V36a14 14 0 0 0 28 0M202 20V54a15 15 0 0 1-26 10',
  'M248 35a15 15 0 1 0 0 .1M248 20V50',
  'M266 50V20M266 35a15 15 0 0 1 16-15',
  'M323 35a15 15 0 1 0 0 .1M323 3V50',
].join('');

export function Logo() {
  return (
    <h1 class="logo">
      <img src={markUrl} alt="" />
      <svg viewBox="-6 -7 340 90" role="img" aria-label="Wingyard">
        <path class="logo-shade" d={LETTERS} transform="translate(0 2)" />
        <path d={LETTERS} />
      </svg>
    </h1>
  );
}
